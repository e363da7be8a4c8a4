import type { JobOutcome } from "@howdah/hadoop/runtime";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { JobPlan } from "./planning/plan-job.ts";
import type { Run } from "./run/run.ts";

/** A file system and a way to run a job on it. Nothing above this package knows which kind it has. */
export interface Location {
  readonly name: string;
  readonly fileSystem: FileSystem;
  /**
   * Runs the job and tells its events, `job-started` to `job-ended`. A job that fails is an outcome.
   * It throws if the job cannot start, or if the run cannot go on.
   */
  runJob(plan: JobPlan, run: Run): Promise<JobOutcome>;
}
