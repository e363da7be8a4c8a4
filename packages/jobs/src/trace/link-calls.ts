import type { TracedCall, TracedValue, TracedWrite } from "@howdah/engine/observe/trace-report";
import type { Call, Emitted, InputRecord } from "@howdah/protocol/trace";
import type { Replay } from "../replay/replay.ts";
import { taskCount } from "../replay/task-count.ts";
import { sourcePlacer } from "../run/problems.ts";
import type { TaskTrace } from "./reports.ts";
import { markName, type ShuffleOrder } from "./shuffle-order.ts";
import { lastMapStage, readsLines, recordsBefore } from "./traced-job.ts";

const MAX_CODE_CHARS = 200;

export function writeId({ kind, index }: TaskTrace, write: TracedWrite): string {
  return `${kind[0]}${index}.${write.serial}`;
}

/** Turns what observers saw into calls whose values name the records that they are. */
export function linkCalls(replay: Replay, traces: readonly TaskTrace[], order?: ShuffleOrder): Call[] {
  const { plan } = replay;
  const maps = new Map(traces.filter(({ kind }) => kind === "map").map((map) => [map.index, map]));
  const codeOf = codeFinder(replay);
  const linesBefore = recordsBefore(plan, (index) => {
    const counters = maps.get(index)?.counters;
    return counters ? taskCount(counters, "MAP_INPUT_RECORDS") : replay.recordOf("map", index)?.inputRecords;
  });
  const written = new Map<string, { id: string; value: string }>();
  for (const map of maps.values()) {
    for (const { stage, writes } of map.calls) {
      for (const write of writes) {
        if (!write.mark) continue;
        written.set(`${stage} ${map.index} ${markName(write.mark)}`, {
          id: writeId(map, write),
          value: write.value,
        });
      }
    }
  }

  function originOf(task: TaskTrace, { mark, value }: TracedValue): string | undefined {
    if (!mark) return undefined;
    const place = task.kind === "map" ? { map: task.index, mark } : order?.atMap(task, mark);
    const stage = task.kind === "map" ? "map" : lastMapStage(plan);
    const write = place && written.get(`${stage} ${place.map} ${markName(place.mark)}`);
    return write?.value === value ? write.id : undefined;
  }

  function inputOf({ index }: TaskTrace, { input }: TracedCall): InputRecord | undefined {
    const split = plan.splits[index];
    if (!input || !split) return undefined;
    const before = readsLines(plan, split) ? linesBefore.get(index) : undefined;
    return { ...input, path: split.path, line: before === undefined ? undefined : before + input.index + 1 };
  }

  return traces.flatMap((task) =>
    task.calls.map((call, position) => ({
      id: `${task.kind[0]}${task.index}:${position}`,
      stage: call.stage,
      task: task.index,
      method: call.method,
      number: call.number,
      input: inputOf(task, call),
      key: call.key,
      values: call.values
        .toSorted((a, b) => a.position - b.position)
        .map((value) => ({
          key: value.key,
          value: value.value,
          position: value.position,
          isRead: value.position < call.readCount,
          from: originOf(task, value),
        })),
      valueCount: call.valueCount,
      writes: call.writes.map((write) => ({
        id: writeId(task, write),
        key: write.key,
        value: write.value,
        partition: write.partition,
        output: write.output && {
          file: storedName(replay, task, write.output.file),
          line: write.output.line,
        },
        code: codeOf(write.place),
      })),
      writeCount: call.writeCount,
    })),
  );
}

/** A task makes its part file first, and does not know of the suffix that compression adds. */
export function storedName({ plan }: Replay, task: TaskTrace, file: string | undefined): string {
  return file === undefined ? (task.files[0]?.name ?? "") : file + plan.outputExtension;
}

function codeFinder({ kept }: Replay): (place: TracedWrite["place"]) => Emitted["code"] {
  const placeOf = sourcePlacer(kept.program.sourceMap);
  const lines = new Map<string, string[]>();
  return (compiled) => {
    const place = compiled && placeOf(compiled);
    if (!place) return undefined;
    if (!lines.has(place.file))
      lines.set(place.file, kept.sources.get(place.file)?.split(/\r\n|[\r\n\u2028\u2029]/) ?? []);
    return { ...place, text: (lines.get(place.file)![place.line - 1] ?? "").trim().slice(0, MAX_CODE_CHARS) };
  };
}
