import { explain } from "@howdah/protocol/diagnoses/explain";
import type { Problem } from "@howdah/protocol/problem";
import type { ReactNode } from "react";
import { language } from "../../i18n/language.ts";
import { Notice } from "../../ui/feedback.tsx";
import { useProjectId } from "../../workbench/documents.ts";
import { SourceLink } from "../runs/problems/source-link.tsx";
import { t } from "./strings.ts";

function wordsOf(problem: Problem): string {
  const { id, errorName, message, details, cause } = problem;
  const seconds = details.seconds ?? "";
  if (id === "no-progress") return t("endlessLoop", { seconds });
  if (id === "time-limit") return t("tooSlow", { seconds });
  if (id === "compile-error") return message;
  const { found, advice } = explain(cause ?? problem, language);
  if (id !== "program-error") return `${found} ${advice}`;
  return `${errorName}: ${message}${cause ? ` — ${found}` : ""}`;
}

/** Never an alert: while someone types, a program is wrong most of the time. */
export function PreviewProblem({ problem, note }: { problem: Problem; note?: string }): ReactNode {
  const projectId = useProjectId() ?? null;
  const [place] = problem.stack;
  return (
    <Notice tone={problem.id === "compile-error" ? "info" : "warning"}>
      {/* The loop guards have moved the columns. */}
      {place && <SourceLink projectId={projectId} place={{ ...place, column: 1 }} />} {wordsOf(problem)}{" "}
      <span className="muted">{note}</span>
    </Notice>
  );
}
