import type { Task } from "../built-in/attempt.ts";
import { Segment } from "../built-in/shuffle-store.ts";

/** What a segment or a task costs in memory beyond its bytes. */
const OVERHEAD_BYTES = 400;

/** A job's map output, as the tasks that would reduce it. */
export type MapOutput = readonly Extract<Task, { kind: "reduce" }>[];

/** Holds one job's map output from one replay to the next, so that a reducer can start at once. */
export interface MapOutputShelf {
  readonly maxBytes: number;
  get(): MapOutput | undefined;
  set(output: MapOutput): void;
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
