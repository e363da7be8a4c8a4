import { type MapStage, makeStage, resultError } from "@howdah/hadoop/tasks/stages";
import { type InputSplit, openSplit } from "../input/open-split.ts";
import type { RecordReader } from "../input/record-reader.ts";
import { MapOutputBuffer } from "../sort/map-output-buffer.ts";
import type { SortMemory } from "../sort/sort-memory.ts";
import { PullingStage } from "./pulling-stage.ts";
import { RecordLayout } from "./record-layout.ts";
import { recordText } from "./record-text.ts";
import { OutputContext, runHook, type TaskContext } from "./task-context.ts";
import type { TaskScope } from "./task-scope.ts";

export function runMapTask(scope: TaskScope, split: InputSplit, memory: SortMemory): void {
  const { counters } = scope;
  if (scope.reducers === 0) {
    const context = new OutputContext(scope);
    counters.follow("MAP_OUTPUT_RECORDS", () => context.recordCount);
    mapSplit(scope, split, context);
    return;
  }
  const buffer = new MapOutputBuffer(scope, new RecordLayout(scope.conf), memory, split.length);
  counters.follow("MAP_OUTPUT_RECORDS", () => buffer.recordCount);
  counters.follow("MAP_OUTPUT_BYTES", () => buffer.wireBytes);
  counters.follow("COMBINE_INPUT_RECORDS", () => buffer.combiner?.inputCount ?? 0);
  counters.follow("COMBINE_OUTPUT_RECORDS", () => buffer.combiner?.outputCount ?? 0);
  mapSplit(scope, split, buffer);
  buffer.close();
}

function mapSplit(scope: TaskScope, split: InputSplit, context: TaskContext): void {
  const { observer } = scope.environment;
  const mapperClass = scope.conf.classes.mapper;
  const reader = openSplit(scope.port.input, split, scope.conf);
  const records = observer?.records?.(reader) ?? reader;
  scope.inputConsumed = () => records.offset;
  scope.fractionDone = () =>
    split.isCompressed ? 0 : Math.max(0, records.offset - split.start) / (split.length || 1);
  const counts = { records: 0 };
  scope.counters.follow("MAP_INPUT_RECORDS", () => counts.records);
  if (mapperClass instanceof PullingStage) {
    counts.records = mapperClass.map(records, context, scope, split.path);
    return;
  }
  const stage = makeStage(mapperClass, "map", scope.api);
  const mapper = observer?.mapper?.(stage, records) ?? stage;
  context.source = {
    get currentKey(): unknown {
      return records.key;
    },
  };
  runHook(mapper, "setup", context);
  while (mapSome(mapper, mapper.map, records, context, scope, split.path, counts)) scope.reportIfDue();
  runHook(mapper, "cleanup", context);
}

/** False once the records have ended. */
function mapSome(
  mapper: MapStage,
  map: MapStage["map"],
  records: RecordReader,
  context: TaskContext,
  scope: TaskScope,
  path: string,
  counts: { records: number },
): boolean {
  let left = scope.stride;
  for (; left > 0 && records.next(); left--) {
    counts.records++;
    try {
      const result = map.call(mapper, records.key, records.value, context);
      if (result !== undefined) throw resultError("map", result);
    } catch (error) {
      scope.failedAt ??= { input: { path, offset: records.offset, record: describeRecord(records) } };
      throw error;
    }
  }
  return left === 0;
}

function describeRecord({ key, value, offset }: RecordReader): string {
  return (key === offset ? [value] : [key, value]).map(recordText).join("\t");
}
