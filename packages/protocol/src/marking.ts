import { z } from "zod";
import { Finding } from "./coach.ts";
import { KeyDifference } from "./comparison.ts";
import { Advice } from "./diagnoses/advice.ts";
import { diagnosisOf } from "./diagnoses/explain.ts";
import { Problem } from "./problem.ts";

/** Why an input failed. Stable, as a problem's ids are, and apart from them. */
export const FaultId = z.enum([
  "run-failed",
  "no-output",
  "output-unreadable",
  "wrong-rows",
  "missing-rows",
  "extra-rows",
  "wrong-order",
  "missing-files",
  "extra-files",
  "main-read-input",
  "not-a-job",
  "shuffle-too-large",
  "shake-changes",
]);
export type FaultId = z.infer<typeof FaultId>;

export const MarkingFault = z.object({
  id: FaultId,
  /** The placeholders of its words. */
  details: Advice.shape.details,
  /** The first few. `left` is what was expected. */
  rows: z.array(KeyDifference).optional(),
});
export type MarkingFault = z.infer<typeof MarkingFault>;

/** All that a student learns of a hidden input. `points` is what it is worth, whether it passed or not. */
export const Outcome = z.object({ passed: z.boolean(), points: z.number() });
export type Outcome = z.infer<typeof Outcome>;

export const InputResult = Outcome.extend({
  name: z.string(),
  /** Empty if it passed. */
  faults: z.array(MarkingFault),
  problems: z.array(Problem),
  advice: z.array(Advice),
  /** What Shake found. */
  findings: z.array(Finding),
  /** The end of what `main` printed, if the run failed. */
  printed: z.string(),
  /** Of all the run's jobs, as the host measured it. */
  shuffleBytes: z.number(),
});
export type InputResult = z.infer<typeof InputResult>;

/** What a student may see. */
export const Marking = z.object({
  points: z.number(),
  maxPoints: z.number(),
  /** Whether every input passed. */
  passed: z.boolean(),
  visible: z.array(InputResult),
  hidden: z.array(Outcome),
});
export type Marking = z.infer<typeof Marking>;

/** What the coach says of an input: its problems or their causes, then Shake's findings, then advice. */
export function diagnosesOfInput({ problems, findings, advice }: InputResult): Advice[] {
  return [...problems.map(diagnosisOf), ...findings.map((finding) => finding.advice), ...advice];
}

/** Those of all the visible inputs, each id once. */
export function diagnosesOf({ visible }: Marking): Advice[] {
  const all = visible.flatMap(diagnosesOfInput);
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}
