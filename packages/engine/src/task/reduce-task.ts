import { Property } from "@howdah/hadoop/conf/properties";
import { makeComparator } from "@howdah/hadoop/jobs/job-classes";
import { isIdentity } from "@howdah/hadoop/tasks/stages";
import { printsItsBytes, TextWriter } from "../output/text-writer.ts";
import { reduceGroups } from "../reduce/reduce-groups.ts";
import { mergeSegments } from "../runs/merge-passes.ts";
import { MAX_RUNS, type Merger } from "../runs/merger.ts";
import { openGroups } from "../variation/open-groups.ts";
import { RecordLayout } from "./record-layout.ts";
import { OutputContext } from "./task-context.ts";
import type { TaskScope } from "./task-scope.ts";

interface ReduceCounts {
  readonly groups: number;
  readonly input: number;
  readonly output: number;
}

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
  const counts = reduceMerged(scope, layout, merger);
  scope.count("REDUCE_INPUT_GROUPS", counts.groups);
  scope.count("REDUCE_SHUFFLE_BYTES", totalBytes);
  scope.count("REDUCE_INPUT_RECORDS", counts.input);
  scope.count("REDUCE_OUTPUT_RECORDS", counts.output);
}

function reduceMerged(scope: TaskScope, layout: RecordLayout, merger: Merger): ReduceCounts {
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
    return passThrough(scope, merger, context.part);
  }
  const groups = openGroups(merger, layout, grouping, scope.variation);
  scope.inputConsumed = () => groups.recordCount;
  const input = reduceGroups(reducer, groups, context, scope);
  return { groups: groups.groupCount, input, output: context.recordCount };
}

/** With no code of the program's to call, text goes from the merge to the part file as bytes. */
function passThrough(scope: TaskScope, merger: Merger, part: TextWriter): ReduceCounts {
  const counts = { groups: 0, records: 0 };
  scope.inputConsumed = () => counts.records;
  while (passSome(merger, part, scope.stride, counts)) scope.reportIfDue();
  return { groups: counts.groups, input: counts.records, output: counts.records };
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
