import { Configuration } from "@howdah/hadoop";
import { CounterSet } from "@howdah/hadoop/jobs/counters";
import { structureOf } from "@howdah/hadoop/writables/type-tree";
import { known } from "@howdah/hadoop/writables/writable";
import type { ByteSource } from "../port.ts";
import { SortMemory } from "../sort/sort-memory.ts";
import { runTask } from "../task/run-task.ts";

/** Gives at most `maxRead` bytes a call, as a pipe may. */
export function sourceOver(bytes: Uint8Array, maxRead = Number.POSITIVE_INFINITY): ByteSource {
  return (target, position) => {
    const piece = bytes.subarray(position, position + Math.min(target.length, maxRead));
    target.set(piece);
    return piece.length;
  };
}

export function cutEvery(lengthBytes: number, splitBytes: number) {
  return Array.from({ length: Math.max(1, Math.ceil(lengthBytes / splitBytes)) }, (_, index) => ({
    start: index * splitBytes,
    length: Math.min(splitBytes, lengthBytes - index * splitBytes),
  }));
}

// One for all jobs, as in a worker, so that whatever a task leaves behind is met by the next.
const memory = new SortMemory();

/** Runs a job's tasks one after another, with the port's bytes kept in arrays. */
export function runInMemory({
  text,
  splitBytes = 1 << 30,
  reducers = 1,
  settings = {},
  classes,
  key,
  value,
  outputValue = value,
}) {
  const input = Buffer.from(text);
  const tree = (type) => structureOf(known(type));
  const conf = new Configuration();
  conf.setAll(settings);
  const job = {
    api: "mapreduce",
    configuration: conf.toRecord(),
    outputFormat: "text",
    reducers,
    cacheFileNames: [],
    code: {
      classes: Object.fromEntries(
        Object.keys(classes)
          .filter((role) => classes[role])
          .map((role) => [role, role]),
      ),
      types: {
        mapKey: tree(key),
        mapValue: tree(value),
        outputKey: tree(key),
        outputValue: tree(outputValue),
      },
    },
  };
  const counters = new CounterSet();
  const outputs = new Map<string, Buffer[]>();

  const run = (task, segments: { partition: number; pieces: Buffer[] }[]) => {
    const port = {
      input: sourceOver(input),
      readSegment: (id) => sourceOver(Buffer.concat(segments[id].pieces), 4099),
      writeSegment(id, partition) {
        segments[id] = { partition, pieces: [] };
        return (bytes) => segments[id].pieces.push(Buffer.from(bytes));
      },
      createOutput(name) {
        outputs.set(name, []);
        return (bytes) => outputs.get(name).push(Buffer.from(bytes));
      },
      reportProgress() {},
    };
    const fail = (error) => {
      throw error;
    };
    const attempt = { taskId: "task", attemptId: "attempt", seed: "seed", ...task };
    counters.addRows(
      runTask(job, attempt, { port, cacheFiles: [], memory, lookUp: (id) => classes[id], fail }).counters,
    );
    return segments;
  };

  const spilled = cutEvery(input.length, splitBytes).flatMap((cut, index) =>
    run({ kind: "map", index, split: { path: "/in", isCompressed: false, format: "text", ...cut } }, []),
  );
  for (let index = 0; index < reducers; index++) {
    const segments = spilled.filter((segment) => segment.partition === index);
    run(
      { kind: "reduce", index, segmentBytes: segments.map(({ pieces }) => Buffer.concat(pieces).length) },
      segments,
    );
  }
  return {
    parts: [...outputs.values()].map((pieces) => Buffer.concat(pieces).toString()),
    count: (name: string) => counters.findCounter(name).getValue(),
  };
}
