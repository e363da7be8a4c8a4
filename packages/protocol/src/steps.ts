import { z } from "zod";
import { Problem } from "./problem.ts";
import { route } from "./route.ts";
import { RunRequest } from "./runs.ts";
import { WhatIf } from "./trace.ts";

export const stepLimits = {
  /** In one answer. A longer call is asked for again, from a later step. */
  steps: 1000,
  /** Of the values that head a call of `reduce`. */
  values: 30,
  breakpoints: 200,
  /** A search stops at a call that has read no input for this long. The watchdog would wait for 10. */
  stuckSeconds: 4,
} as const;

const count = z.int().nonnegative();
const text = z.string().max(1000);

export const CallAddress = z.object({
  /** Among the program's jobs, from 0. It is 0 where the request names one job. */
  job: count,
  stage: z.enum(["map", "combine", "reduce"]),
  task: count,
  /** Among the stage's calls in that task. `setup` is 0, and `cleanup` counts too. */
  number: count,
});
export type CallAddress = z.infer<typeof CallAddress>;

export const Breakpoint = z.object({ file: z.string().max(4096), line: count });
export type Breakpoint = z.infer<typeof Breakpoint>;

const KnownCall = z.object({ call: CallAddress, from: count });
/** The first call that reaches one of the lines, fails or is stuck. With no lines, any line will do. */
const Search = z.object({
  breakpoints: z.array(Breakpoint).max(stepLimits.breakpoints),
  after: z.object({ call: CallAddress, step: count }).optional(),
});
const Failure = z.object({ failedTask: z.object({ kind: z.enum(["map", "reduce"]), index: count }) });

export const StepGoal = z.union(
  [KnownCall, Search, Failure],
  `must be a call, a failed task, or up to ${stepLimits.breakpoints} breakpoints`,
);
export type StepGoal = z.infer<typeof StepGoal>;

/** A piece of code at which a step can stand. Lines and columns count from 1, and the end is left out. */
export const Site = z.object({
  file: z.string(),
  line: count,
  column: count,
  endLine: count,
  endColumn: count,
  /** Of the function that holds it. Empty for one that has no name. */
  functionName: z.string(),
});
export type Site = z.infer<typeof Site>;

/** The moment before a site's code runs, or at which a function returns or the call fails. */
export const Step = z.object({
  site: count,
  /** How many of the program's functions are running. */
  depth: count,
  /** Where the nearest few of its callers stand, outermost first. */
  callers: z.array(count).max(10),
  /** Positions in the call's `variables`. */
  variables: z.array(count).max(200),
  result: text.optional(),
  writeCount: count,
});
export type Step = z.infer<typeof Step>;

/** What the sandbox reports of a call. Texts that are cut end in an ellipsis. */
export const RecordedCall = z.object({
  method: z.enum(["setup", "call", "cleanup"]),
  input: z.object({ path: z.string().max(8000), offset: count }).optional(),
  /** Missing for a line of text, whose key is its offset. */
  key: text.optional(),
  values: z.array(text).max(stepLimits.values),
  hasMoreValues: z.boolean(),
  steps: z.array(Step).max(stepLimits.steps + 1),
  variables: z.array(z.object({ name: text, text })).max(200 * (stepLimits.steps + 1)),
  /** How many records the call wrote before the first of these steps. */
  earlierWrites: count,
  writes: z.array(z.object({ key: text, value: text })).max(stepLimits.steps),
  /** What follows the last of these steps. */
  end: z.enum(["returned", "failed", "more"]),
});
export type RecordedCall = z.infer<typeof RecordedCall>;

export const SteppedCall = RecordedCall.extend({
  address: CallAddress,
  /** The number of the first of `steps` in the call, from 0. */
  from: count,
  /** The number of the step that was sought. */
  focus: count,
  /** Whether the search stopped here because the call seemed never to end. */
  isStuck: z.boolean(),
  sites: z.record(z.string(), Site),
  /** By path: the files that the steps are in, as they ran. */
  sources: z.record(z.string(), z.string()),
});
export type SteppedCall = z.infer<typeof SteppedCall>;

/** A problem without a call is why none was reached. With neither, there is no such call. */
export const Stepping = z.object({ call: SteppedCall.optional(), problem: Problem.optional() });
export type Stepping = z.infer<typeof Stepping>;

export const stepThroughJob = route({
  method: "POST",
  path: "/jobs/:jobId/steps",
  summary: "Replay one call of a job that has ended, step by step. Nothing is written",
  access: "workspace",
  params: z.object({ jobId: z.string().max(100) }),
  query: WhatIf,
  body: z.object({ goal: StepGoal }),
  response: Stepping,
});

/** Errors: `steps-replaced`, once the same user has asked again. */
export const stepThroughProgram = route({
  method: "POST",
  path: "/steps",
  summary: "Run a program as far as one call, and give that call's steps. Nothing is written",
  access: "workspace",
  body: RunRequest.extend({
    goal: z.union([KnownCall, Search]),
    /** Whether jobs read only the records that a preview reads. */
    isPreview: z.boolean(),
  }),
  response: Stepping,
});
