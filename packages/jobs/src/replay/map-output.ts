import type { Attempt } from "../built-in/attempt.ts";
import { reduceTasksFor } from "../built-in/job-results.ts";
import { Segment } from "../built-in/shuffle-store.ts";
import type { Task } from "../built-in/task.ts";

/** What a segment or a task costs in memory beyond its bytes. */
const OVERHEAD_BYTES = 400;

/** A job's map output, as the tasks that would reduce it. */
export type MapOutput = readonly (Extract<Task, { kind: "reduce" }> & {
  /** For each segment, the map that wrote it. */
  readonly segmentMaps: readonly number[];
})[];

/** Holds one job's map output from one replay to the next, so that a reducer can start at once. */
export interface MapOutputShelf {
  readonly maxBytes: number;
  get(): MapOutput | undefined;
  set(output: MapOutput): void;
}

export function mapOutputOf(maps: readonly Attempt[], reducers: number): MapOutput {
  const writers = new Map<Segment, number>();
  for (const { task, segments } of maps)
    for (const segment of segments.values()) writers.set(segment, task.index);
  return (reduceTasksFor(maps, reducers) as Extract<Task, { kind: "reduce" }>[]).map((task) => ({
    ...task,
    segmentMaps: task.segments.map((segment) => writers.get(segment)!),
  }));
}

export function memoryBytesOf(output: MapOutput): number {
  return output.reduce((sum, task) => sum + task.inputBytes + (1 + task.segments.length) * OVERHEAD_BYTES, 0);
}

/** A copy that outlives the replay's scratch files. */
export async function copyToMemory(output: MapOutput): Promise<MapOutput> {
  const copies = [];
  for (const task of output) {
    const segments: Segment[] = [];
    for (const segment of task.segments) {
      const { partition, lengthBytes } = segment;
      const copy = new Segment(partition);
      copy.add({ lengthBytes, bytes: Buffer.concat(await segment.read(Buffer.allocUnsafe(lengthBytes), 0)) });
      segments.push(copy);
    }
    copies.push({ ...task, segments });
  }
  return copies;
}
