import { z } from "zod";
import { LocationName } from "./location-settings.ts";
import { ProjectId, ProjectPath } from "./projects.ts";
import { route } from "./route.ts";
import { EndState, RunEvent } from "./run-event.ts";
import { topic } from "./socket.ts";

export const RunId = z.int().positive();

export const RunRequest = z.object({
  projectId: ProjectId,
  /** The program's file. */
  entry: ProjectPath,
  /** `-D` settings travel here too, as on a command line. */
  args: z.array(z.string().max(4096)).max(256),
  /** Unless stated, the built-in one. */
  location: LocationName.optional(),
  /** By path: text to compile in place of the saved files', so that a run need not wait for a save. */
  unsavedSources: z.record(ProjectPath, z.string()).optional(),
});
export type RunRequest = z.infer<typeof RunRequest>;

export const RunOrigin = z.enum(["ide", "terminal", "command-line"]);
export type RunOrigin = z.infer<typeof RunOrigin>;

export const RunState = z.enum(["queued", "running", ...EndState.options]);
export type RunState = z.infer<typeof RunState>;

export const RunSummary = z.object({
  id: RunId,
  origin: RunOrigin,
  /** Null for a run of `howdah run`, whose files are on the disk, and once the project is deleted. */
  projectId: ProjectId.nullable(),
  entry: z.string(),
  args: z.array(z.string()),
  location: z.string(),
  state: RunState,
  createdAtMs: z.number(),
  /** The number of its latest stored event. */
  lastNumber: z.int(),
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
  jobs: z.array(JobSummary.extend(RunSummary.pick({ projectId: true, entry: true }).shape)),
  hasMore: z.boolean(),
});
export type JobPage = z.infer<typeof JobPage>;

/** A run's events have rising numbers. To go on after a break, ask for what follows `lastNumber`. */
export const RunBatch = z.object({ lastNumber: z.number(), events: z.array(RunEvent) });
export type RunBatch = z.infer<typeof RunBatch>;

const RunParams = z.object({ runId: z.coerce.number().pipe(RunId) });

/** Errors: `too-many-runs` (details: limit), `project-not-found`, `location-not-found`. */
export const createRun = route({
  method: "POST",
  path: "/runs",
  summary: "Run a program, with the project's files as they are now",
  access: "workspace",
  body: RunRequest,
  response: RunSummary,
});

/** Errors, here and wherever a run is named: `run-not-found`. */
export const getRun = route({
  method: "GET",
  path: "/runs/:runId",
  summary: "What a run was asked to do, and its state",
  access: "workspace",
  params: RunParams,
  response: RunSummary,
});

export const stopRun = route({
  method: "POST",
  path: "/runs/:runId/stop",
  summary: "Stop a run and kill its jobs, unless it has ended",
  access: "workspace",
  params: RunParams,
});

export const downloadRunLog = route({
  method: "GET",
  path: "/runs/:runId/log",
  summary: "All that a run has printed so far, as text",
  access: "workspace",
  params: RunParams,
  response: "bytes",
});

export const listJobs = route({
  method: "GET",
  path: "/jobs",
  summary: "The user's running and past jobs",
  access: "workspace",
  query: JobFilter,
  response: JobPage,
});

/** Ends after the run's `ended` event. */
export const runEventsTopic = topic({
  name: "run-events",
  access: "workspace",
  params: z.object({ runId: RunId, after: z.int().nonnegative() }),
  event: RunBatch,
});

/** The user's latest runs, newest first: at once, and whenever one of them or of their jobs moves on. */
export const recentRunsTopic = topic({
  name: "recent-runs",
  access: "workspace",
  params: z.object({}),
  event: z.array(RunSummary),
});
