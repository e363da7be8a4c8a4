import type { Problem } from "@howdah/protocol/problem";
import type { ReactNode } from "react";
import { ProblemLine } from "../runs/problems/problem-line.tsx";
import { t } from "./strings.ts";

/** A preview has limits of its own. */
function limitWords({ id, details: { seconds = "" } }: Problem): string | undefined {
  if (id === "no-progress") return t("endlessLoop", { seconds });
  return id === "time-limit" ? t("tooSlow", { seconds }) : undefined;
}

/** Never an alert: while someone types, a program is wrong most of the time. */
export function PreviewProblem({ problem, note }: { problem: Problem; note?: string }): ReactNode {
  const tone = problem.id === "compile-error" ? "info" : "warning";
  return <ProblemLine problem={problem} tone={tone} words={limitWords(problem)} note={note} />;
}
