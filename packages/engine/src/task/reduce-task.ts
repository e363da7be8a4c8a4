import { Property } from "@howdah/hadoop/conf/properties";
import { makeComparator } from "@howdah/hadoop/jobs/job-classes";
import { isIdentity } from "@howdah/hadoop/tasks/stages";
import { printsItsBytes, TextWriter } from "../output/text-writer.ts";
import { countedInput, reduceGroups } from "../reduce/reduce-groups.ts";
import { mergeSegments } from "../runs/merge-passes.ts";
import { MAX_RUNS, type Merger } from "../runs/merger.ts";
import { openGroups } from "../variation/open-groups.ts";
import { RecordLayout } from "./record-layout.ts";
import { OutputContext } from "./task-context.ts";
import type { TaskScope } from "./task-scope.ts";

export function runReduceTask(scope: TaskScope, segmentBytes: readonly number[]): void {
  const { conf } = scope;
  const layout = new RecordLayout(conf);
  const totalBytes = segmentBytes.reduce((sum, bytes) => sum + bytes, 0);
  let readBytes = 0;
  scope.fractionDone = () => readBytes / (totalBytes || 1);
  const merger = mergeSegments(segmentBytes, {
    port: scope.port,
    layout,
    partition: scope.task.index,
    factor: Math.max(2, Math.min(MAX_RUNS, conf.getInt(Property.mergeFactor, MAX_RUNS))),
    onRead: (bytes) => {
      readBytes += bytes;
    },
  });
  scope.counters.follow("REDUCE_SHUFFLE_BYTES", () => totalBytes);
  reduceMerged(scope, layout, merger);
}

function reduceMerged(scope: TaskScope, layout: RecordLayout, merger: Merger): void {
  const { reducer, groupingComparator } = scope.conf.classes;
  const grouping =
    groupingComparator === undefined ? layout.compare : makeComparator(groupingComparator, scope.conf);
  const context = new OutputContext(scope);
  const { key, value } = scope.outputs.types;
  const keepsText =
    key === layout.keyType && value === layout.valueType && [key, value].every(printsItsBytes);
  const needsNoCalls =
    isIdentity(reducer) && !grouping && !scope.environment.observer && !scope.variation.valueOrder;
  if (needsNoCalls && keepsText && context.part instanceof TextWriter) {
    passThrough(scope, merger, context.part);
    return;
  }
  const groups = openGroups(merger, layout, grouping, scope.variation);
  scope.inputConsumed = () => groups.recordCount;
  scope.counters.follow("REDUCE_INPUT_GROUPS", () => groups.groupCount);
  scope.counters.follow("REDUCE_INPUT_RECORDS", () => countedInput(reducer, groups, scope));
  scope.counters.follow("REDUCE_OUTPUT_RECORDS", () => context.recordCount);
  reduceGroups(reducer, groups, context, scope);
}

/** With no code of the program's to call, text goes from the merge to the part file as bytes. */
function passThrough(scope: TaskScope, merger: Merger, part: TextWriter): void {
  const counts = { groups: 0, records: 0 };
  scope.inputConsumed = () => counts.records;
  scope.counters.follow("REDUCE_INPUT_GROUPS", () => counts.groups);
  scope.counters.follow("REDUCE_INPUT_RECORDS", () => counts.records);
  scope.counters.follow("REDUCE_OUTPUT_RECORDS", () => counts.records);
  while (passSome(merger, part, scope.stride, counts)) scope.reportIfDue();
}

/** False once the chunks have ended. */
function passSome(
  merger: Merger,
  part: TextWriter,
  chunks: number,
  counts: { groups: number; records: number },
): boolean {
  for (let left = chunks; left > 0; left--) {
    const chunk = merger.next();
    if (chunk === undefined) return false;
    if (!merger.repeatsKey) counts.groups++;
    counts.records += chunk.count;
    part.writeChunk(chunk);
  }
  return true;
}
