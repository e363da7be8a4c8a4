import { z } from "zod";
import { Problem } from "./problem.ts";
import { route } from "./route.ts";
import { RunRequest } from "./runs.ts";

export const previewLimits = {
  /** Of each job's input. Each of its input paths gets a file before any gets a second. */
  files: 3,
  recordsPerFile: 10,
  /** How far into a file a record may start, and the size of a file that is read whole. */
  bytesPerFile: 256 * 1024,
  jobs: 3,
  /** What is shown: the calls of `reduce` in a job, and the values and the writes of a call. */
  groups: 100,
  itemsPerCall: 30,
  printedCharacters: 4000,
  loopSeconds: 1,
  wallSeconds: 4,
} as const;

const text = z.string().max(1000);
const count = z.int().nonnegative();

/** Keys and values are as a part file would print them, and long ones are cut. The counts are of all. */
export const PreviewCall = z.object({
  method: z.enum(["setup", "call", "cleanup"]),
  /** Among its task's calls, from 0 for `setup`. */
  number: count,
  /** Missing for a line of text, whose key is its offset. */
  key: text.optional(),
  values: z.array(text).max(previewLimits.itemsPerCall),
  valueCount: count,
  writes: z.array(z.object({ key: text, value: text })).max(previewLimits.itemsPerCall),
  writeCount: count,
  /** False for the call that failed. */
  hasEnded: z.boolean(),
});
export type PreviewCall = z.infer<typeof PreviewCall>;

export const PreviewJob = z.object({
  name: z.string(),
  reducers: z.number(),
  hasCombiner: z.boolean(),
  maps: z.array(z.object({ index: z.number(), path: z.string(), calls: z.array(PreviewCall) })),
  reduces: z.array(z.object({ index: z.number(), calls: z.array(PreviewCall) })),
  /** How many times `reduce` was called, if the job succeeded. */
  groups: z.number(),
});
export type PreviewJob = z.infer<typeof PreviewJob>;

export const Preview = z.object({
  jobs: z.array(PreviewJob),
  /** Whether the program went on to start more jobs than a preview runs. */
  hasMoreJobs: z.boolean(),
  /** The first, if there is any. */
  problem: Problem.optional(),
  /** The start of what `main` and the tasks printed. */
  printed: z.string(),
});
export type Preview = z.infer<typeof Preview>;

/** Errors: `preview-replaced`, once the same user has asked for another. */
export const createPreview = route({
  method: "POST",
  path: "/previews",
  summary: "Run a program on the first records of its input. Nothing is written, and no run is recorded",
  access: "workspace",
  body: RunRequest,
  response: Preview,
});
