import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import { restoreJob } from "@howdah/hadoop/jobs/job-description";
import type { SortMemory } from "../sort/sort-memory.ts";
import { runMapTask } from "./map-task.ts";
import { runReduceTask } from "./reduce-task.ts";
import type { TaskDescription, TaskJob } from "./task-description.ts";
import { type TaskEnvironment, TaskScope } from "./task-scope.ts";

export interface TaskResult {
  readonly counters: readonly CounterRow[];
  readonly status: string;
}

export interface TaskSetting extends TaskEnvironment {
  /** Finds a class in this attempt's own evaluation of the program. */
  lookUp(id: string): unknown;
  readonly memory: SortMemory;
}

function configure(job: TaskJob, task: TaskDescription, lookUp: (id: string) => unknown): Configuration {
  const conf = restoreJob(job, lookUp);
  if (job.variation?.combinerPasses === 0) conf.classes.combiner = undefined;
  conf.set(Property.taskId, task.taskId);
  conf.set(Property.attemptId, task.attemptId);
  conf.set(Property.taskPartition, task.index);
  conf.set(Property.taskIsMap, task.kind === "map");
  if (task.kind === "map") {
    conf.set(Property.mapInputFile, task.split.path);
    conf.set(Property.mapInputStart, task.split.start);
    conf.set(Property.mapInputLength, task.split.length);
    if (task.split.mapper !== undefined) conf.classes.mapper = lookUp(task.split.mapper);
  }
  return conf;
}

/** Runs one attempt to its end. Any error goes to `setting.fail`, with the record that it came from. */
export function runTask(job: TaskJob, task: TaskDescription, setting: TaskSetting): TaskResult {
  let scope: TaskScope | undefined;
  try {
    scope = new TaskScope(job, task, configure(job, task, setting.lookUp), setting);
    setting.observer?.begin?.(scope);
    if (setting.observer?.replacesTask) return { counters: [], status: "" };
    if (task.kind === "map") runMapTask(scope, task.split, setting.memory);
    else runReduceTask(scope, task.segmentBytes);
    scope.outputs.close();
    return { counters: scope.counters.rows(), status: scope.status };
  } catch (error) {
    return setting.fail(error, scope?.failedAt ?? {});
  }
}
