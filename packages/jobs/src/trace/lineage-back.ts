import { textKeyId } from "@howdah/engine/observe/key-ids";
import type { Mark, OutputLine, TracedCall, TraceProbe } from "@howdah/engine/observe/trace-report";
import { Property } from "@howdah/hadoop/conf/properties";
import { type Call, type Lineage, traceLimits } from "@howdah/protocol/trace";
import type { Task } from "../built-in/task.ts";
import { ReplayError } from "../replay/job-record.ts";
import type { Replay } from "../replay/replay.ts";
import { linkCalls, writeId } from "./link-calls.ts";
import { type TaskTrace, tally, trace } from "./reports.ts";
import { markName, ShuffleOrder } from "./shuffle-order.ts";
import { jobHeading, leavingWrites } from "./traced-job.ts";

/** Shared out among the maps: how many of a key's records are kept in the hope that they are needed. */
const KEPT_WRITES = 1000;
const MAX_GUESSES = 4;

export interface OutputAddress {
  /** Relative to the output folder. */
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly from: number;
}

function notFound({ file, line }: OutputAddress): ReplayError {
  return new ReplayError("record-not-found", `The job wrote no line ${line + 1} in ${file}.`);
}

/** An output file's name tells which task wrote it. */
function writerOf(
  { plan }: Replay,
  address: OutputAddress,
): { kind: Task["kind"]; index: number; line: OutputLine } {
  const { file, line } = address;
  const name = file.slice(0, file.length - plan.outputExtension.length);
  const [, base, letter, number] = /^(.*?)(?:-([mr]))?-(\d{5,})$/s.exec(name) ?? [];
  if (number === undefined) throw notFound(address);
  const writesParts = plan.taskJob.reducers === 0 ? "map" : "reduce";
  const kind = letter === undefined ? writesParts : letter === "m" ? "map" : "reduce";
  const isPart =
    plan.taskJob.api === "mapred"
      ? letter === undefined
      : kind === writesParts && base === plan.conf.get(Property.outputBaseName, "part");
  return { kind, index: Number(number), line: { file: isPart ? undefined : name, line } };
}

/** Follows a line of output back to the call that wrote it, and that call's values back to the input. */
export async function traceBack(replay: Replay, address: OutputAddress): Promise<Lineage> {
  const { plan } = replay;
  const { kind, index, line } = writerOf(replay, address);
  const values = { from: address.from, count: traceLimits.valuesPerPage };
  const share = Math.max(3, Math.min(values.count, Math.floor(KEPT_WRITES / plan.splits.length)));
  const watching = (keyIds: readonly string[], marks: readonly Mark[] = []): Partial<TraceProbe> => ({
    keyIds,
    marks,
    firstWrites: share,
    writesPerCall: share,
    values: { from: 0, count: share },
  });
  const traceMaps = (keyIds: readonly string[]): Promise<TaskTrace[]> =>
    Promise.all(plan.splits.map((_, map) => trace(replay, "map", map, watching(keyIds))));

  // Only the reducer can tell the key, and the maps must run before it. A line's fields are a good
  // guess, which saves running them a second time.
  const separator = plan.conf.get(Property.outputSeparator, "\t") || "\t";
  let keyIds = [address.text, ...address.text.split(separator, MAX_GUESSES)].map(textKeyId);
  // With their output on the shelf, the only maps to run are those that the shown values came from.
  let [maps, writer] = await Promise.all([
    kind === "reduce" && !replay.shelved ? traceMaps(keyIds) : [],
    trace(replay, kind, index, { line, values }),
  ]);
  const call = writer.calls.find(({ writes }) => writes.some((write) => write.isSought));
  if (!call) throw notFound(address);

  let order: ShuffleOrder | undefined;
  if (kind === "reduce") {
    const needed = [...new Set(call.values.flatMap(({ mark }) => mark?.keyId ?? []))];
    if (replay.shelved || needed.some((keyId) => !keyIds.includes(keyId))) {
      keyIds = needed;
      if (!replay.shelved) maps = await traceMaps(keyIds);
    }
    const counts = replay.shelved ? await tally(replay, [index], keyIds) : maps;
    const sources = await Promise.all(
      [...marksByMap(new ShuffleOrder(plan, counts), writer, call)].map(async ([map, marks]) => {
        const again = (ids: readonly string[]): Promise<TaskTrace> =>
          trace(replay, "map", map, watching(ids, marks));
        let traced = maps[map];
        if (!traced || !hasKept(replay, traced, marks)) traced = await again(keyIds);
        // A combiner may have made these records of others, with other keys.
        const others = traced.calls.flatMap(({ unwatchedKeyIds }) => unwatchedKeyIds);
        return others.length > 0 ? again([...keyIds, ...new Set(others)]) : traced;
      }),
    );
    // A map's own counts take the place of the tally's, so that no link is made unless the two agree.
    const traces = new Map([...maps, ...sources].map((map) => [map.index, map]));
    order = new ShuffleOrder(
      plan,
      counts.map((tallied, map) => traces.get(map) ?? tallied),
    );
    maps = [...traces.values()];
  }

  const calls = linkCalls(replay, [...maps, writer], order);
  const soughtId = writeId(writer, call.writes.find((write) => write.isSought)!);
  const lastRead = call.readBeforeSought ? call.readBeforeSought - 1 : undefined;
  return { ...jobHeading(plan), direction: "back", calls: ancestry(calls, soughtId), lastRead };
}

/** The records that a reduce call's values are, by the map that they left. */
function marksByMap(order: ShuffleOrder, reduce: TaskTrace, call: TracedCall): Map<number, Mark[]> {
  const marks = new Map<number, Mark[]>();
  for (const value of call.values) {
    const place = value.mark && order.atMap(reduce, value.mark);
    if (place) marks.set(place.map, [...(marks.get(place.map) ?? []), place.mark]);
  }
  return marks;
}

function hasKept({ plan }: Replay, map: TaskTrace, marks: readonly Mark[]): boolean {
  const kept = new Set(leavingWrites(plan, map).map(({ mark }) => markName(mark)));
  return marks.every((mark) => kept.has(markName(mark)));
}

/** The calls that lead to a write, nearest first, each with only the writes that do. */
function ancestry(calls: readonly Call[], id: string): Call[] {
  const writers = new Map(calls.flatMap((call) => call.writes.map((write) => [write.id, call] as const)));
  const ids = new Set([id]);
  const found = new Set<Call>();
  for (const each of ids) {
    const call = writers.get(each)!;
    found.add(call);
    for (const { from } of call.values) if (from !== undefined) ids.add(from);
  }
  return [...found].map((call) => ({ ...call, writes: call.writes.filter((write) => ids.has(write.id)) }));
}
