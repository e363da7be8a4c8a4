import type { InputSplit } from "@howdah/engine/input/open-split";
import { SYNC_INTERVAL_BYTES } from "@howdah/engine/sequence-file/header";
import { Property } from "@howdah/hadoop/conf/properties";
import { traceLimits, type WhatIf } from "@howdah/protocol/trace";
import { cutBySize } from "../planning/splits.ts";
import { type JobRecord, ReplayError } from "../replay/job-record.ts";

type Plan = JobRecord["plan"];

function isSplittable({ isCompressed, format }: InputSplit): boolean {
  return !isCompressed && format !== "wholeFile" && format !== "nLine";
}

/** The files that a split size would cut, each as one split. */
export function splittableFiles({ splits }: Plan): InputSplit[] {
  const lengths = new Map<string, number>();
  for (const { path, start, length } of splits)
    lengths.set(path, Math.max(lengths.get(path) ?? 0, start + length));
  return splits
    .filter((split) => isSplittable(split) && split.start === 0)
    .map((split) => ({ ...split, length: lengths.get(split.path)! }));
}

function cutAgain(plan: Plan, splitBytes: number): InputSplit[] {
  const splits = plan.splits.filter((split) => !isSplittable(split));
  const limit = Math.max(traceLimits.whatIfMaps, plan.splits.length);
  for (const file of splittableFiles(plan)) {
    const bytes = Math.max(splitBytes, file.format === "sequenceFile" ? SYNC_INTERVAL_BYTES : 1);
    for (const cut of cutBySize(file.length, bytes)) {
      if (splits.push({ ...file, ...cut }) <= limit) continue;
      throw new ReplayError("too-many-maps", `That split size makes more than ${limit} maps.`, { limit });
    }
  }
  return splits.sort((a, b) => b.length - a.length);
}

/** The plan that the job would have had. Undefined if nothing is to change. */
export function whatIfPlan(plan: Plan, { splitBytes, reducers, combiner }: WhatIf): Plan | undefined {
  if (splitBytes === undefined && reducers === undefined && combiner === undefined) return undefined;
  const { taskJob } = plan;
  const splits = splitBytes === undefined ? plan.splits : cutAgain(plan, splitBytes);
  const { combiner: own, ...classes } = taskJob.code.classes;
  const chosen = combiner === undefined ? own : combiner ? (own ?? classes.reducer) : undefined;
  const reducerCount = reducers ?? taskJob.reducers;
  const { types } = taskJob.code;
  // The declared output types are those of the reducers, which are gone.
  const mapsWriteOutput = reducerCount === 0 && taskJob.reducers > 0;
  return {
    ...plan,
    splits,
    taskJob: {
      ...taskJob,
      reducers: reducerCount,
      code: {
        classes: chosen === undefined ? classes : { ...classes, combiner: chosen },
        types: mapsWriteOutput ? { ...types, outputKey: types.mapKey, outputValue: types.mapValue } : types,
      },
      configuration: {
        ...taskJob.configuration,
        [Property.maps]: String(splits.length),
        [Property.reduces]: String(reducerCount),
      },
    },
  };
}
