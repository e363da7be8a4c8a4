import { z } from "zod";
import { Advice } from "./diagnoses/advice.ts";
import { Problem } from "./problem.ts";

/** Values by group, then by name: `counters["Map-Reduce Framework"]["Map input records"]`. */
export const Counters = z.record(z.string(), z.record(z.string(), z.number()));
export type Counters = z.infer<typeof Counters>;

export const EndState = z.enum(["succeeded", "failed", "killed"]);
export type EndState = z.infer<typeof EndState>;

export const Split = z.object({ path: z.string(), start: z.number(), length: z.number() });
export type Split = z.infer<typeof Split>;

/** What the scheduler does about a lost or slow attempt. */
export const Decision = z.enum([
  // The attempt's worker has died.
  "retry",
  "rely-on-other",
  "give-up",
  // The attempt was slowed on purpose. Only the first of these can lead to speculation.
  "watch",
  "wait-alone",
  "wait-speculation-off",
  "wait-speculated",
  // The attempt has just started, beside a straggler.
  "speculate",
  // The attempt has succeeded.
  "keep-first",
  "keep-survivor",
]);
export type Decision = z.infer<typeof Decision>;

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), atMs: z.number(), ...shape });
}

/** Everything that happens in a run. Progress goes from 0 to 1. */
export const RunEvent = z.discriminatedUnion("type", [
  /** `position` is 1 for the next run to start. */
  event("queued", { position: z.number() }),
  event("started", {}),
  /** Whole lines that `main` printed or, with `attemptId`, that a task did. */
  event("output", {
    stream: z.enum(["stdout", "stderr"]),
    text: z.string(),
    attemptId: z.string().optional(),
  }),
  event("problem", { problem: Problem, jobId: z.string().optional() }),
  event("advice", { advice: Advice }),
  event("job-started", {
    /** `job_RUN_NNNN` */
    jobId: z.string(),
    name: z.string(),
    location: z.string(),
    /** What YARN calls the job, if it runs on a cluster. */
    applicationId: z.string().optional(),
    inputPaths: z.array(z.string()),
    outputPath: z.string(),
    maps: z.number(),
    reduces: z.number(),
    uber: z.boolean(),
    /** What the program passed to `waitForCompletion`: whether to print progress and counters. */
    verbose: z.boolean(),
    configuration: z.record(z.string(), z.string()),
  }),
  event("attempt-started", {
    jobId: z.string(),
    /** `attempt_RUN_NNNN_m_000000_0` */
    attemptId: z.string(),
    kind: z.enum(["map", "reduce"]),
    task: z.number(),
    /** The job's workers count from 0. */
    worker: z.number(),
    speculative: z.boolean(),
    split: Split.optional(),
  }),
  event("job-progress", {
    jobId: z.string(),
    mapProgress: z.number(),
    reduceProgress: z.number(),
    running: z.array(z.object({ attemptId: z.string(), progress: z.number(), status: z.string() })),
  }),
  event("attempt-ended", {
    jobId: z.string(),
    attemptId: z.string(),
    state: EndState,
    /** The task's last `setStatus`, or why the attempt did not succeed. */
    status: z.string(),
    /** Then a problem follows, which tells the reason in full. */
    failsJob: z.boolean().optional(),
    counters: Counters,
  }),
  /** A job in which nothing goes wrong has none. */
  event("decision", {
    jobId: z.string(),
    decision: Decision,
    attemptId: z.string(),
    /** Another attempt at the same task that is running. */
    otherAttemptId: z.string().optional(),
    /** How many of the task's workers have died, and how many deaths fail the job. */
    deaths: z.number(),
    maxAttempts: z.number(),
  }),
  event("job-ended", {
    jobId: z.string(),
    state: EndState,
    counters: Counters,
    /** What was committed, without `_SUCCESS`, in name order. */
    outputFiles: z.array(z.object({ path: z.string(), lengthBytes: z.number() })),
  }),
  event("ended", { state: EndState, exitCode: z.number() }),
]);
export type RunEvent = z.infer<typeof RunEvent>;
export type RunEventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;
