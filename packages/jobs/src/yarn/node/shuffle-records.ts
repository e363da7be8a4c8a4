import { Segment, type ShuffleStore } from "../../built-in/shuffle-store.ts";
import type { ShuffleRecord } from "./pipes.ts";

// Hadoop shuffles pieces of the engine's sorted segments, not single records. A piece's key is three
// big-endian numbers: the map's rank, the segment's and the piece's. Sorted as bytes, they put each
// segment together again, and the segments in the order in which the built-in location merges them.

const PIECE_BYTES = 512 * 1024;
const SEGMENT_KEY_BYTES = 8;

/**
 * A JVM whose merge fails still tells its reducer that the input has ended. So the last map closes
 * every partition with this record, and without it the input counts as cut short.
 */
const END: ShuffleRecord = { key: Buffer.alloc(12, 0xff), value: Buffer.alloc(0) };

/** A map's output, as partitions with their records. */
export async function* recordsOfMap(
  segments: readonly Segment[],
  { rank, maps, reducers }: { rank: number; maps: number; reducers: number },
): AsyncGenerator<[number, ShuffleRecord]> {
  const target = Buffer.allocUnsafe(PIECE_BYTES);
  for (const [index, segment] of segments.entries()) {
    for (let piece = 0; piece * PIECE_BYTES < segment.lengthBytes; piece++) {
      const key = Buffer.alloc(END.key.length);
      for (const [place, number] of [rank, index, piece].entries()) key.writeUInt32BE(number, 4 * place);
      yield [
        segment.partition,
        { key, value: Buffer.concat(await segment.read(target, piece * PIECE_BYTES)) },
      ];
    }
  }
  if (rank === maps - 1) for (let partition = 0; partition < reducers; partition++) yield [partition, END];
}

/** Keeps a reducer's input in `store`, where the engine can read all its segments side by side. */
export async function segmentsOfReduce(
  records: AsyncIterable<ShuffleRecord>,
  { partition, maps, store }: { partition: number; maps: number; store: ShuffleStore },
): Promise<Segment[]> {
  const segments: Segment[] = [];
  let lastKey: Buffer | undefined;
  for await (const { key, value } of records) {
    const isSameSegment = lastKey?.subarray(0, SEGMENT_KEY_BYTES).equals(key.subarray(0, SEGMENT_KEY_BYTES));
    lastKey = key;
    if (key.equals(END.key)) continue;
    if (!isSameSegment) segments.push(new Segment(partition));
    await store.append(segments.at(-1)!, 0, [value], value.length);
  }
  if (maps > 0 && !lastKey?.equals(END.key)) throw new Error("The reducer's input was cut short");
  return segments;
}
