import type { InputSplit } from "@howdah/engine/input/open-split";
import type { Mark, TracedWrite, TraceReport } from "@howdah/engine/observe/trace-report";
import { Property } from "@howdah/hadoop/conf/properties";
import type { Flow } from "@howdah/protocol/trace";
import { inputOrder } from "../built-in/job-results.ts";
import type { JobPlan } from "../planning/plan-job.ts";

export function jobHeading({
  stamp,
  conf,
  outputPath,
}: JobPlan): Pick<Flow, "jobId" | "name" | "outputPath"> {
  return { jobId: `job_${stamp}`, name: conf.values.get(Property.jobName) ?? "", outputPath };
}

/** The order in which the maps' records reach a reducer. */
export function mapsInOrder({ splits }: JobPlan): { index: number; split: InputSplit }[] {
  return splits.map((split, index) => ({ index, split })).sort(inputOrder);
}

/** The stage whose writes leave a map task. */
export function lastMapStage({ taskJob }: JobPlan): "map" | "combine" {
  return taskJob.code.classes.combiner === undefined ? "map" : "combine";
}

/** The writes of watched keys that a map task's trace kept as they left it. */
export function leavingWrites(plan: JobPlan, { calls }: TraceReport): (TracedWrite & { mark: Mark })[] {
  return calls
    .filter(({ stage }) => stage === lastMapStage(plan))
    .flatMap(({ writes }) => writes.flatMap((write) => (write.mark ? { ...write, mark: write.mark } : [])));
}

/** For each map, how many records of its file come before its split, where `countOf` can tell. */
export function recordsBefore(
  plan: JobPlan,
  countOf: (map: number) => number | undefined,
): Map<number, number> {
  const before = new Map<number, number>();
  const reached = new Map<string, number>();
  for (const { index, split } of mapsInOrder(plan)) {
    const place = (offset: number): string => JSON.stringify([split.path, split.format, offset]);
    const count = split.start === 0 ? 0 : reached.get(place(split.start));
    if (count === undefined) continue;
    before.set(index, count);
    const own = countOf(index);
    if (own !== undefined) reached.set(place(split.start + split.length), count + own);
  }
  return before;
}

/** Whether the split's records are its file's lines, all of them. */
export function readsLines({ conf }: JobPlan, { format }: InputSplit): boolean {
  const isDelimited = format !== "keyValue" && conf.values.has(Property.recordDelimiter);
  return (
    format !== "wholeFile" &&
    format !== "sequenceFile" &&
    !isDelimited &&
    !conf.values.has(Property.maxLineBytes)
  );
}
