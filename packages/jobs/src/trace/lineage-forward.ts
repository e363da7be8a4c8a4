import type { RecordAddress } from "@howdah/engine/observe/scout";
import type { Call, Lineage } from "@howdah/protocol/trace";
import { ReplayError } from "../replay/job-record.ts";
import type { Replay } from "../replay/replay.ts";
import { linkCalls, writeId } from "./link-calls.ts";
import { scout, tally, trace, traceReducer } from "./reports.ts";
import { ShuffleOrder } from "./shuffle-order.ts";
import { jobHeading, leavingWrites, mapsInOrder, recordsBefore } from "./traced-job.ts";

const WRITES_PER_CALL = 50;
const OTHER_VALUES = 5;

/** A map's record, or the one that holds a byte of a file, or a file's record by its position from 0. */
export type InputAddress =
  { readonly map: number; readonly index: number } | ({ readonly path: string } & RecordAddress);

/** Where the record may be, likeliest first. */
function candidates(replay: Replay, address: InputAddress): { map: number; find: RecordAddress }[] {
  if ("map" in address) return [{ map: address.map, find: { index: address.index } }];
  const maps = mapsInOrder(replay.plan).filter(({ split }) => split.path === address.path);
  if ("offset" in address) {
    // A record belongs to the split in which it starts, which may be several before the one with this byte.
    const { offset } = address;
    return maps
      .filter(({ split }) => split.start === 0 || split.start < offset)
      .map(({ index }) => ({ map: index, find: { offset } }))
      .reverse();
  }
  const before = recordsBefore(replay.plan, (map) => replay.recordOf("map", map)?.inputRecords);
  const owner = maps.findLast(
    ({ index }) => (before.get(index) ?? Number.POSITIVE_INFINITY) <= address.index,
  );
  return owner ? [{ map: owner.index, find: { index: address.index - before.get(owner.index)! } }] : [];
}

/** Follows an input record through the map call, the combiner and the reducers to the output. */
export async function traceForward(replay: Replay, address: InputAddress): Promise<Lineage> {
  for (const { map, find } of candidates(replay, address)) {
    const { indexes, keyIds } = await scout(replay, map, { find, writesPerCall: WRITES_PER_CALL });
    if (indexes.length > 0) {
      return {
        ...jobHeading(replay.plan),
        direction: "forward",
        calls: await follow(replay, map, indexes, keyIds),
      };
    }
  }
  throw new ReplayError("record-not-found", "The job read no record there.");
}

async function follow(replay: Replay, map: number, inputs: number[], keyIds: string[]): Promise<Call[]> {
  const { plan } = replay;
  const shown = { keyIds, writesPerCall: WRITES_PER_CALL, values: { from: 0, count: OTHER_VALUES } };
  const tracing = trace(replay, "map", map, { ...shown, inputs });
  if (plan.taskJob.reducers === 0 || keyIds.length === 0) return progeny(linkCalls(replay, [await tracing]));

  // Of the other maps only counts are needed, which shelved output can give.
  const needed = replay.shelved ? [map] : [...plan.splits.keys()];
  const maps = await Promise.all(
    needed.map((other) => (other === map ? tracing : trace(replay, "map", other, { keyIds, room: 0 }))),
  );
  const own = await tracing;
  const followed = new Set(
    progeny(linkCalls(replay, [own])).flatMap(({ writes }) => writes.map(({ id }) => id)),
  );
  const leaving = leavingWrites(plan, own).filter((write) => followed.has(writeId(own, write)));
  const partitions = [...new Set(leaving.map(({ mark }) => mark.partition))].sort((a, b) => a - b);
  const counts = replay.shelved ? (await tally(replay, partitions, keyIds)).with(map, own) : maps;
  const order = new ShuffleOrder(plan, counts);
  const marks = leaving.map(({ mark }) => order.atReducer(map, mark));
  const reduces = await Promise.all(
    partitions.map((index) => traceReducer(replay, index, { ...shown, marks })),
  );
  // In a what-if, only the other maps' counts can number the lines of a file.
  return progeny(linkCalls(replay, [...maps, ...reduces], order));
}

/** The one map call, and then the calls that its writes lead to. */
function progeny(calls: readonly Call[]): Call[] {
  const first = calls.find((call) => call.input);
  if (!first) throw new ReplayError("record-not-found", "The job read no record there.");
  const found = [first];
  const ids = new Set(first.writes.map(({ id }) => id));
  const isFollowed = (from: string | undefined): boolean => from !== undefined && ids.has(from);
  for (const call of calls) {
    if (!call.values.some(({ from }) => isFollowed(from))) continue;
    found.push({
      ...call,
      values: call.values.map((value) => (isFollowed(value.from) ? value : { ...value, from: undefined })),
    });
    for (const { id } of call.writes) ids.add(id);
  }
  return found;
}
