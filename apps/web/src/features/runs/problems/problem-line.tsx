import { explain } from "@howdah/protocol/diagnoses/explain";
import type { Problem } from "@howdah/protocol/problem";
import type { ReactNode } from "react";
import { language } from "../../../i18n/language.ts";
import { Notice, type Tone } from "../../../ui/feedback.tsx";
import { useProjectId } from "../../../workbench/documents.ts";
import { SourceLink } from "./source-link.tsx";

function wordsOf(problem: Problem): string {
  const { id, errorName, message, cause } = problem;
  if (id === "compile-error") return message;
  const { found, advice } = explain(cause ?? problem, language);
  if (id !== "program-error") return `${found} — ${advice}`;
  return `${errorName}: ${message}${cause ? ` — ${found}` : ""}`;
}

interface ProblemLineProps {
  problem: Problem;
  tone: Tone;
  /** In place of the usual ones. */
  words?: string | undefined;
  note?: string | undefined;
}

/** A problem in brief, for a build with code put in, whose lines are the source's but whose columns are not. */
export function ProblemLine({ problem, tone, words = wordsOf(problem), note }: ProblemLineProps): ReactNode {
  const projectId = useProjectId() ?? null;
  const [place] = problem.stack;
  return (
    <Notice tone={tone}>
      {place && <SourceLink projectId={projectId} place={{ ...place, column: 1 }} />} {words}{" "}
      <span className="muted">{note}</span>
    </Notice>
  );
}
