import { z } from "zod";
import { KeyDifference } from "./comparison.ts";
import { Advice } from "./diagnoses/advice.ts";
import { Problem } from "./problem.ts";
import { ProjectPath } from "./projects.ts";
import { route } from "./route.ts";
import { RunRequest } from "./runs.ts";
import { topic } from "./socket.ts";

export const TrialId = z.enum([
  "first",
  "again",
  "no-combiner",
  "combiner-twice",
  "reversed-values",
  "shuffled-values",
  "few-splits",
  "more-splits",
  "many-splits",
  "more-reducers",
  "one-reducer",
]);
export type TrialId = z.infer<typeof TrialId>;

/** One run of a shake. */
export const Trial = z.object({
  id: TrialId,
  /** `noted` is a change that is no failure. A `skipped` run met one of the host's limits. */
  outcome: z.enum(["waiting", "ran", "same", "rounded", "noted", "changed", "skipped"]),
  /** Of its first job, once it has run. */
  maps: z.number().optional(),
  reduces: z.number().optional(),
});
export type Trial = z.infer<typeof Trial>;

export const Finding = z.object({
  /** The idea that was missed. */
  advice: Advice,
  isFailure: z.boolean(),
  /** The change that did it. */
  trial: Trial,
  /** `left` is from the first run. Missing if the changed run failed. */
  difference: KeyDifference.optional(),
  changedKeys: z.number(),
  /** Why the changed run failed, if it said. */
  problem: Problem.optional(),
});
export type Finding = z.infer<typeof Finding>;

export const Verdict = z.enum(["holds", "changes", "no-job", "cannot-run"]);
export type Verdict = z.infer<typeof Verdict>;

export const ShakeReport = z.object({
  /** Missing until the shake has ended. */
  verdict: Verdict.optional(),
  trials: z.array(Trial),
  findings: z.array(Finding),
  /** What the coach says of the first run, as of any run. */
  advice: z.array(Advice),
  /** Why the program cannot run, with the end of what its `main` printed. */
  failure: z.object({ exitCode: z.number(), problems: z.array(Problem), printed: z.string() }).optional(),
});
export type ShakeReport = z.infer<typeof ShakeReport>;

export const ShakeRequest = RunRequest.pick({ projectId: true, entry: true, args: true, location: true });
export type ShakeRequest = z.infer<typeof ShakeRequest>;

/** Subscribing starts a shake, and leaving stops it. Each event is the whole report so far. */
export const shakeTopic = topic({
  name: "shake",
  access: "workspace",
  params: ShakeRequest,
  event: ShakeReport,
});

/** Reviewing runs on the server's event loop, and far larger files than a student's still take little of it. */
export const MAX_REVIEWED_CHARACTERS = 100_000;

export const reviewFile = route({
  method: "POST",
  path: "/coach/review",
  summary: "Look for beginners' mistakes in the text of one source file",
  access: "workspace",
  body: z.object({ path: ProjectPath, text: z.string().max(MAX_REVIEWED_CHARACTERS) }),
  response: z.array(Advice),
});
