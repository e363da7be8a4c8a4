import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Codec } from "../codecs/codec.ts";
import { withRoom } from "./int-arrays.ts";
import { batchEnds, batchPartitions, batchStarts, batchValuePlaces, type KeyBatch } from "./key-batch.ts";

export const VALUE_LENGTH_BYTES = 4;

/**
 * A map task's records, as bytes and indexes. Records with the same key and partition usually share a
 * group, so that each distinct key is stored and sorted once. A worker keeps one store for all its tasks.
 */
export class RecordStore {
  /** The groups' keys, end to end. */
  readonly keys = new ByteWriter();
  /** Each value after its length. Neighbouring records that have the same value share one entry. */
  readonly values = new ByteWriter();

  groupCount = 0;
  /** Group g's key lies from `keyStarts[g]` to `keyStarts[g + 1]`. */
  keyStarts: Int32Array = new Int32Array(256);
  partitions: Int32Array = new Int32Array(256);

  recordCount = 0;
  /** Two numbers for each record, in the order of writing: its group, and its value's place. */
  records: Int32Array = new Int32Array(512);

  /** Never more than Hadoop's buffer would count, so that what fits there in one spill fits here. */
  get usedBytes(): number {
    return this.keys.position + this.values.position + 4 * this.groupCount + 8 * this.recordCount;
  }

  /** Makes room up front for a split of this size. Memory that is never touched costs nothing. */
  expect(inputBytes: number): void {
    this.clear();
    this.keys.reserve(inputBytes);
    this.values.reserve(inputBytes);
    this.keyStarts = withRoom(this.keyStarts, inputBytes >> 4);
    this.partitions = withRoom(this.partitions, this.keyStarts.length);
    this.records = withRoom(this.records, inputBytes >> 1);
  }

  /** Makes a group of the batch's key, and gives its number. */
  addGroup({ keys }: KeyBatch, index: number): number {
    const group = this.groupCount++;
    if (group + 1 === this.keyStarts.length) {
      this.keyStarts = withRoom(this.keyStarts, group + 2, group + 1);
      this.partitions = withRoom(this.partitions, this.keyStarts.length, group);
    }
    this.keys.copy(keys, batchStarts[index]!, batchEnds[index]! - batchStarts[index]!);
    this.keyStarts[group + 1] = this.keys.position;
    this.partitions[group] = batchPartitions[index]!;
    return group;
  }

  /** Adds the batch's records, whose groups are in `groups`. */
  addRecords({ count }: KeyBatch, groups: Int32Array): void {
    const start = 2 * this.recordCount;
    this.records = withRoom(this.records, start + 2 * count, start);
    const { records } = this;
    for (let index = 0; index < count; index++) {
      records[start + 2 * index] = groups[index]!;
      records[start + 2 * index + 1] = batchValuePlaces[index]!;
    }
    this.recordCount += count;
  }

  /** A function that decodes a group's key. It is good until the store changes. */
  keyReader(codec: Codec): (group: number) => unknown {
    const reader = new ByteReader(this.keys);
    reader.reload(this.keys, this.keys.position);
    return (group) => {
      reader.position = this.keyStarts[group]!;
      reader.end = this.keyStarts[group + 1]!;
      return codec.read(reader);
    };
  }

  clear(): void {
    this.keys.position = this.values.position = this.groupCount = this.recordCount = 0;
  }
}
