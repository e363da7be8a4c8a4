import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { SourcePlace } from "@howdah/protocol/problem";
import { create } from "zustand";

export interface CodeProblem extends SourcePlace {
  message: string;
}

/** Undefined until the current project has been checked. */
export const useCodeProblems = create((): { problems?: CodeProblem[] } => ({}));

/** What the coach says of the files that have been shown. Each has a place. */
export const useCodeAdvice = create((): { advice: readonly Advice[] } => ({ advice: [] }));

/** As of the last check, which trails typing by a moment. A run never waits for one. */
export function typeErrors(): CodeProblem[] {
  return useCodeProblems.getState().problems ?? [];
}
