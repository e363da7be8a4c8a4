import type { TraceProbe } from "@howdah/engine/observe/trace-report";
import type { Call, Flow, FlowMap, FlowReduce, Volume } from "@howdah/protocol/trace";
import type { Replay } from "../replay/replay.ts";
import { taskCount } from "../replay/task-count.ts";
import { linkCalls, storedName } from "./link-calls.ts";
import { scout, type TaskTrace, trace, traceReducer } from "./reports.ts";
import { ShuffleOrder } from "./shuffle-order.ts";
import { jobHeading, leavingWrites, mapsInOrder } from "./traced-job.ts";
import { splittableFiles } from "./what-if.ts";

/** Up to here a job shows every record. */
const SMALL_JOB = { inputRecords: 100, outputRecords: 400, tasks: 16 };
const SAMPLE = { tasks: 6, writesPerMap: 6, valuesPerCall: 3 };

interface Watch {
  /** For all tasks, since a key's records must be counted wherever they are. */
  readonly keyIds: TraceProbe["keyIds"];
  readonly shown: Partial<TraceProbe>;
  inputsOf(map: number): TraceProbe["inputs"];
}

function isSmall({ kept: { record } }: Replay): boolean {
  const total = (kind: string, count: "inputRecords" | "outputRecords"): number =>
    record.tasks.reduce((sum, task) => sum + (task.kind === kind ? task[count] : 0), 0);
  const { inputRecords, outputRecords } = SMALL_JOB;
  return (
    total("map", "inputRecords") <= inputRecords &&
    Math.max(total("map", "outputRecords"), total("reduce", "outputRecords")) <= outputRecords
  );
}

const WATCH_ALL: Watch = {
  keyIds: "all",
  shown: { writesPerCall: SMALL_JOB.outputRecords, values: { from: 0, count: SMALL_JOB.outputRecords } },
  inputsOf: () => "all",
};

/** A few records of each map, followed all the way, so that the sample's stages agree with one another. */
async function watchSample(replay: Replay, maps: readonly number[]): Promise<Watch> {
  const writesPerCall = SAMPLE.writesPerMap;
  const found = await Promise.all(maps.map((map) => scout(replay, map, { find: "sample", writesPerCall })));
  return {
    keyIds: found.flatMap(({ keyIds }) => keyIds),
    shown: { writesPerCall, values: { from: 0, count: SAMPLE.valuesPerCall } },
    inputsOf(map) {
      const { indexes } = found[maps.indexOf(map)]!;
      return indexes.length > 0 ? indexes : [0, 1, 2];
    },
  };
}

/** Replays every task of a job, and gives the amounts on all edges and the records of the first tasks. */
export async function traceFlow(replay: Replay): Promise<Flow> {
  const { plan } = replay;
  const { reducers, code } = plan.taskJob;
  const isWhole = isSmall(replay);
  const most = (isWhole ? SMALL_JOB : SAMPLE).tasks;
  const shownMaps = mapsInOrder(plan)
    .slice(0, most)
    .map(({ index }) => index);
  const { keyIds, shown, inputsOf } = isWhole ? WATCH_ALL : await watchSample(replay, shownMaps);
  const hidden = { keyIds, measures: true, room: 0 };
  const visible = { keyIds, measures: true, isSample: true, ...shown };

  const maps = await Promise.all(
    plan.splits.map((_, map) =>
      trace(replay, "map", map, shownMaps.includes(map) ? { ...visible, inputs: inputsOf(map) } : hidden),
    ),
  );
  const order = new ShuffleOrder(plan, maps);
  const marks = shownMaps.flatMap((map) =>
    leavingWrites(plan, maps[map]!).map(({ mark }) => order.atReducer(map, mark)),
  );
  const reduces = await Promise.all(
    Array.from({ length: reducers }, (_, index) =>
      traceReducer(replay, index, index < most ? { ...visible, marks } : hidden),
    ),
  );

  const shownReduces = reduces.slice(0, most);
  const calls = linkCalls(replay, [...shownMaps.map((map) => maps[map]!), ...shownReduces], order);
  const allMaps = maps.map((map) => describeMap(replay, map, shownReduces.length));
  const allReduces = describeReduces(replay, maps, reduces);
  const files = [...allMaps, ...allReduces].flatMap((task) => task.files);
  return {
    ...jobHeading(plan),
    classes: {
      combiner: reducers > 0 ? nameOf(code.classes.combiner) : undefined,
      reducer: nameOf(code.classes.reducer),
      partitioner: nameOf(code.classes.partitioner),
      groupingComparator: nameOf(code.classes.groupingComparator),
    },
    largestSplittableBytes: splittableFiles(plan).reduce((bytes, file) => Math.max(bytes, file.length), 0),
    maps: shownMaps.map((map) => allMaps[map]!),
    reduces: allReduces.slice(0, most),
    totals: {
      files: plan.inputFiles.length,
      maps: maps.length,
      reduces: reducers,
      input: sum(allMaps.map((map) => map.input)),
      mapped: sum(allMaps.map((map) => map.output)),
      shuffled: sum(allMaps.map((map) => map.sent)),
      groups: allReduces.reduce((groups, reduce) => groups + reduce.groups, 0),
      outputFiles: files.length,
      output: sum(files),
    },
    calls: isWhole ? calls : calls.filter(isInSample),
    isSample:
      !isWhole ||
      Math.max(maps.length, reducers) > most ||
      calls.some((call) => call.writes.length < call.writeCount || call.values.length < call.valueCount),
    fingerprint: [...maps, ...reduces].reduce((hash, task) => (hash + task.fingerprint) >>> 0, 0),
  };
}

/** A combiner is watched for the keys of every map's sample, but is shown only for those of its own. */
function isInSample({ stage, method, values }: Call): boolean {
  return stage !== "combine" || method !== "call" || values.some(({ from }) => from !== undefined);
}

function nameOf(classId: string | undefined): string | undefined {
  return classId?.slice(classId.lastIndexOf("#") + 1);
}

function sum(volumes: readonly Volume[]): Volume {
  const total = { records: 0, bytes: 0 };
  for (const { records, bytes } of volumes) {
    total.records += records;
    total.bytes += bytes;
  }
  return total;
}

function filesOf(replay: Replay, task: TaskTrace): FlowMap["files"] {
  const records = new Map(task.written.map((row) => [storedName(replay, task, row.file), row.records]));
  return task.files.map(({ name, lengthBytes }) => ({
    name,
    bytes: lengthBytes,
    records: records.get(name) ?? 0,
  }));
}

function describeMap(replay: Replay, map: TaskTrace, shownReduces: number): FlowMap {
  const { splits, taskJob } = replay.plan;
  const { path, start, length, mapper = taskJob.code.classes.mapper } = splits[map.index]!;
  const files = filesOf(replay, map);
  const collected = {
    records: taskCount(map.counters, "MAP_OUTPUT_RECORDS"),
    bytes: taskCount(map.counters, "MAP_OUTPUT_BYTES"),
  };
  return {
    index: map.index,
    split: { path, start, length },
    mapper: nameOf(mapper),
    input: { records: taskCount(map.counters, "MAP_INPUT_RECORDS"), bytes: length },
    output: taskJob.reducers === 0 ? sum(files) : collected,
    sent: sum(map.sent),
    sentTo: Array.from({ length: shownReduces }, (_, reduce) =>
      sum(map.sent.filter((row) => row.partition === reduce)),
    ),
    files,
  };
}

function describeReduces(
  replay: Replay,
  maps: readonly TaskTrace[],
  reduces: readonly TaskTrace[],
): FlowReduce[] {
  const received = reduces.map((): Volume[] => []);
  for (const map of maps) for (const row of map.sent) received[row.partition]?.push(row);
  return reduces.map((reduce) => ({
    index: reduce.index,
    input: sum(received[reduce.index]!),
    groups: taskCount(reduce.counters, "REDUCE_INPUT_GROUPS"),
    files: filesOf(replay, reduce),
  }));
}
