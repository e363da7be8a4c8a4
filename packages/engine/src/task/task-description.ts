import type { JobDescription } from "@howdah/hadoop/jobs/job-description";
import type { InputSplit } from "../input/open-split.ts";
import type { Probe } from "../observe/probe.ts";
import type { TaskVariation } from "../variation/task-variation.ts";

/** What all tasks of a job are told. */
export interface TaskJob extends Omit<JobDescription, "inputs"> {
  readonly reducers: number;
  readonly cacheFileNames: readonly string[];
  readonly variation?: TaskVariation | undefined;
}

interface Attempt {
  /** The task's number among those of its kind. */
  readonly index: number;
  readonly taskId: string;
  readonly attemptId: string;
  /** The same for every attempt of a task, so that they all draw the same random numbers. */
  readonly seed: string;
  /** Only in a replay. */
  readonly probe?: Probe | undefined;
}

export interface MapDescription extends Attempt {
  readonly kind: "map";
  readonly split: InputSplit;
}

export interface ReduceDescription extends Attempt {
  readonly kind: "reduce";
  /** The lengths of its segments, in the order of the input. */
  readonly segmentBytes: readonly number[];
}

export type TaskDescription = MapDescription | ReduceDescription;
