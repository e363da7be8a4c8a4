import { IOException } from "../errors.ts";
import { CounterSet, type Counters } from "../jobs/counters.ts";
import { describeJob } from "../jobs/job-description.ts";
import { runtime } from "../runtime.ts";
import type { JobConf } from "./job-conf.ts";

/** A job that has run. */
export interface RunningJob {
  isSuccessful(): boolean;
  /** The totals over all tasks. */
  getCounters(): Counters;
}

/** Runs jobs of the older API. Their part files are named part-00000. */
export const JobClient: {
  /** Runs the job and prints its progress. Throws if it cannot start, and also if it fails. */
  runJob(job: JobConf): RunningJob;
} = {
  runJob(job) {
    const outcome = runtime().runJob(describeJob(job, "mapred"), true);
    if (!outcome.succeeded) throw new IOException("Job failed!");
    return {
      isSuccessful: () => outcome.succeeded,
      getCounters: () => new CounterSet().addRows(outcome.counters),
    };
  },
};
