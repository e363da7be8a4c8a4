import { randomBytes } from "node:crypto";
import type { InputSplit } from "@howdah/engine/input/open-split";
import type { TaskJob } from "@howdah/engine/task/task-description";
import { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property, UNSUPPORTED_CLASS_SETTINGS } from "@howdah/hadoop/conf/properties";
import type { JobCode } from "@howdah/hadoop/jobs/job-description";
import type { SubmittedJob } from "@howdah/sandbox";
import { invalidJob } from "../run/refusal.ts";
import type { Run } from "../run/run.ts";
import { hdfsPath } from "../serving/hdfs-path.ts";
import { type PlannedCacheFile, planCacheFiles } from "./cache-files.ts";
import { checkOutputFolder, type OutputExtension, outputExtension } from "./output-plan.ts";
import { planSplits } from "./splits.ts";
import { cutFurther } from "./variation.ts";

/** A submitted job, checked, with everything decided that does not depend on where it runs. */
export interface JobPlan {
  /** `RUN_NNNN`, as it stands in the ids of the job, its tasks and its attempts. */
  readonly stamp: string;
  readonly verbose: boolean;
  readonly conf: Configuration;
  readonly taskJob: TaskJob;
  /** With a task's id, it decides that task's `Math.random`. */
  readonly seed: string;
  readonly inputPaths: readonly string[];
  readonly inputFiles: readonly string[];
  /** In the order of the maps' numbers: largest first. */
  readonly splits: readonly InputSplit[];
  readonly cacheFiles: readonly PlannedCacheFile[];
  readonly outputPath: string;
  readonly outputExtension: OutputExtension;
}

/** Throws what Hadoop throws when a job is submitted. */
export async function planJob(
  job: SubmittedJob,
  number: number,
  verbose: boolean,
  run: Run,
): Promise<JobPlan> {
  const { fileSystem, limits, variation } = run;
  const conf = Configuration.fromRecord(job.configuration);
  for (const name of Object.values(UNSUPPORTED_CLASS_SETTINGS)) {
    if (conf.get(name))
      throw invalidJob(`${name} is ${conf.get(name)}, but Howdah has no such class. Remove the setting.`);
  }
  const asked = conf.getInt(Property.reduces, 1);
  if (asked > 0 && variation?.reducers)
    conf.set(Property.reduces, variation.reducers(asked, job.code as JobCode));
  const reducers = conf.getInt(Property.reduces, 1);
  if (reducers < 0 || reducers > limits.tasksPerJob) {
    throw invalidJob(`The number of reducers must be from 0 to ${limits.tasksPerJob}, but is ${reducers}.`);
  }
  const outputPath = hdfsPath(fileSystem, conf.get(Property.outputPath, ""));
  const inputPaths = job.inputs.map((input) => hdfsPath(fileSystem, input.path));
  await variation?.beforeJob?.(outputPath, inputPaths);
  // Hadoop looks at the output first. The short form must know its input to tell.
  if (job.api !== "short") await checkOutputFolder(fileSystem, outputPath, { api: job.api, inputFiles: [] });
  const usualSplits = await planSplits(job.inputs, conf, job.api, run);
  const splits = (await cutFurther(usualSplits, conf, run)).sort((a, b) => b.length - a.length);
  const inputFiles = [...new Set(splits.map((split) => split.path))];
  if (job.api === "short") await checkOutputFolder(fileSystem, outputPath, { api: job.api, inputFiles });
  const cacheFiles = await planCacheFiles(conf, run);

  const stamp = `${run.number}_${String(number).padStart(4, "0")}`;
  conf.set(Property.jobId, `job_${stamp}`);
  conf.set(Property.userName, fileSystem.user);
  conf.set(Property.maps, splits.length);
  conf.set(Property.outputPath, outputPath);
  return {
    stamp,
    verbose,
    conf,
    taskJob: {
      api: job.api,
      configuration: conf.toRecord(),
      outputFormat: job.outputFormat,
      code: job.code as JobCode,
      reducers,
      cacheFileNames: cacheFiles.map((file) => file.name),
      variation: variation?.tasks,
    },
    seed: randomBytes(8).toString("hex"),
    inputPaths,
    inputFiles,
    splits,
    cacheFiles,
    outputPath,
    outputExtension: outputExtension(job, conf),
  };
}
