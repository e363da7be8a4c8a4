import { Property } from "@howdah/hadoop/conf/properties";
import type { RunEventOf } from "@howdah/protocol/run-event";
import type { JobPlan } from "./planning/plan-job.ts";

export function jobStarted(
  plan: JobPlan,
  location: string,
  uber: boolean,
): Omit<RunEventOf<"job-started">, "atMs"> {
  return {
    type: "job-started",
    jobId: `job_${plan.stamp}`,
    name: plan.conf.values.get(Property.jobName) ?? "",
    location,
    inputPaths: [...plan.inputPaths],
    outputPath: plan.outputPath,
    maps: plan.splits.length,
    reduces: plan.taskJob.reducers,
    uber,
    verbose: plan.verbose,
    configuration: plan.taskJob.configuration,
  };
}
