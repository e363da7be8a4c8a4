import { z } from "zod";
import { EndState, RunEvent } from "./run-event.ts";

export const RunId = z.number().int().positive();

export const RunRequest = z.object({
  projectId: z.string(),
  /** The program's file, relative to the project. */
  entry: z.string().min(1).max(1024),
  /** `-D` settings travel here too, as on a command line. */
  args: z.array(z.string().max(8192)).max(1000),
});
export type RunRequest = z.infer<typeof RunRequest>;

export const RunOrigin = z.enum(["ide", "terminal", "command-line"]);
export type RunOrigin = z.infer<typeof RunOrigin>;

export const RunState = z.enum(["queued", "running", ...EndState.options]);
export type RunState = z.infer<typeof RunState>;

export const RunSummary = z.object({
  id: RunId,
  origin: RunOrigin,
  /** Null for a run of `howdah run`, whose files are on the disk. */
  projectId: RunRequest.shape.projectId.nullable(),
  entry: z.string(),
  args: z.array(z.string()),
  state: RunState,
  createdAtMs: z.number(),
});
export type RunSummary = z.infer<typeof RunSummary>;

export const JobState = z.enum(["running", ...EndState.options]);
export type JobState = z.infer<typeof JobState>;

export const JobSummary = z.object({
  id: z.string(),
  runId: RunId,
  name: z.string(),
  location: z.string(),
  state: JobState,
  mapProgress: z.number(),
  reduceProgress: z.number(),
  startedAtMs: z.number(),
  endedAtMs: z.number().nullable(),
});
export type JobSummary = z.infer<typeof JobSummary>;

export const JobFilter = z.object({
  state: JobState.optional(),
  /** Part of a job's name, id or location, or of its program's file name. */
  text: z.string().max(200).optional(),
  /** The last job of the page before. */
  after: z.string().max(100).optional(),
});
export type JobFilter = z.infer<typeof JobFilter>;

/** Newest first. */
export const JobPage = z.object({
  jobs: z.array(JobSummary.extend({ entry: RunSummary.shape.entry })),
  hasMore: z.boolean(),
});
export type JobPage = z.infer<typeof JobPage>;

/** A run's events have rising numbers. To go on after a break, ask for what follows `lastNumber`. */
export const RunBatch = z.object({ lastNumber: z.number(), events: z.array(RunEvent) });
export type RunBatch = z.infer<typeof RunBatch>;
