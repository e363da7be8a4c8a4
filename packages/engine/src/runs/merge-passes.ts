import type { TaskPort } from "../port.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { type Merger, mergeRuns } from "./merger.ts";
import { RunCursor } from "./run-cursor.ts";
import { RunWriter } from "./run-writer.ts";

const MERGE_MEMORY_BYTES = 16 << 20;
const MAX_BUFFER_BYTES = 1 << 20;

interface Segment {
  readonly id: number;
  readonly lengthBytes: number;
}

export interface MergeOptions {
  readonly port: TaskPort;
  readonly layout: RecordLayout;
  readonly partition: number;
  /** How many segments one pass may read. */
  readonly factor: number;
  /** Told of each read by the last pass, which is the one that the reducer consumes. */
  readonly onRead: (bytes: number) => void;
}

/** Merges a reducer's segments, in as many passes as `factor` needs. */
export function mergeSegments(lengths: readonly number[], options: MergeOptions): Merger {
  let segments = lengths.map((lengthBytes, id): Segment => ({ id, lengthBytes }));
  let nextId = segments.length;
  const { factor } = options;
  while (segments.length > factor) {
    // Only neighbours are merged, which keeps values in input order, and no more of them than needed.
    const merged: Segment[] = [];
    let start = 0;
    for (let excess = segments.length - factor; excess > 0 && start + 1 < segments.length; ) {
      const group = segments.slice(start, start + Math.min(factor, excess + 1));
      merged.push(mergeInto(nextId++, group, options));
      start += group.length;
      excess -= group.length - 1;
    }
    segments = merged.concat(segments.slice(start));
  }
  return open(segments, options, options.onRead);
}

function open(
  segments: readonly Segment[],
  { port, layout }: MergeOptions,
  onRead?: (bytes: number) => void,
): Merger {
  const bufferBytes = Math.min(MAX_BUFFER_BYTES, Math.ceil(MERGE_MEMORY_BYTES / segments.length)) | 0;
  const cursors = segments.map(({ id, lengthBytes }) => {
    const source = port.readSegment(id);
    const read = (target: Uint8Array, position: number): number => {
      const count = source(target, position);
      onRead?.(count);
      return count;
    };
    return new RunCursor(read, lengthBytes, bufferBytes);
  });
  return mergeRuns(cursors, layout.keyCodec, layout.compare);
}

function mergeInto(id: number, segments: readonly Segment[], options: MergeOptions): Segment {
  const sink = options.port.writeSegment(id, options.partition);
  const merger = open(segments, options);
  const writer = new RunWriter();
  let lengthBytes = 0;
  const flush = (): void => {
    const block = writer.take();
    lengthBytes += block.length;
    sink(block);
  };
  for (let chunk = merger.next(); chunk; chunk = merger.next()) {
    if (writer.isFull) flush();
    writer.startKey(chunk.buffer, chunk.keyStart, chunk.keyEnd - chunk.keyStart);
    writer.addChunk(chunk.buffer, chunk.keyEnd, chunk.valuesEnd - chunk.keyEnd, chunk.count);
  }
  flush();
  return { id, lengthBytes };
}
