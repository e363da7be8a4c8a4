import type { JobOutcome } from "@howdah/hadoop/runtime";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { JobPlan } from "./planning/plan-job.ts";
import type { Faults } from "./run/faults.ts";
import type { Run } from "./run/run.ts";
import type { RunEvents } from "./run/run-events.ts";

/** A job that an earlier process submitted to a cluster. */
export interface FoundJob {
  readonly applicationId: string;
  /** Its events so far. */
  readonly told: readonly RunEvent[];
  readonly events: RunEvents;
  readonly faults: Faults;
  /** Kills it. */
  readonly signal: AbortSignal;
  /** Once this has aborted, `signal` leaves the job running. */
  readonly leaving: AbortSignal;
}

/** A file system and a way to run a job on it. Nothing above this package knows which kind it has. */
export interface Location {
  readonly name: string;
  readonly fileSystem: FileSystem;
  /**
   * Runs the job and tells its events, `job-started` to `job-ended`. A job that fails is an outcome.
   * It throws if the job cannot start, or if the run cannot go on.
   */
  runJob(plan: JobPlan, run: Run): Promise<JobOutcome>;
  /** Where jobs outlive a process. Follows one to its end, as `runJob` would have. If it throws, `job-ended` may be untold. */
  resumeJob?(found: FoundJob): Promise<JobOutcome>;
}
