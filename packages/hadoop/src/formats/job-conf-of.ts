import { Configuration } from "../conf/configuration.ts";
import type { Job } from "../jobs/job.ts";
import type { JobConf } from "../mapred/job-conf.ts";

export function confOf(job: Job | JobConf): Configuration {
  return job instanceof Configuration ? job : job.getConfiguration();
}
