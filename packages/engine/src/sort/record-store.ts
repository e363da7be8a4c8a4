import { ByteWriter } from "../bytes/byte-writer.ts";
import { withRoom } from "./int-arrays.ts";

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
    this.keyStarts = withRoom(this.keyStarts, inputBytes >> 4);
    this.partitions = withRoom(this.partitions, this.keyStarts.length);
    this.records = withRoom(this.records, inputBytes >> 1);
  }

  /** Makes a group of the key at the end of `keys`. */
  addGroup(partition: number): void {
    const group = this.groupCount++;
    if (group + 1 === this.keyStarts.length) {
      this.keyStarts = withRoom(this.keyStarts, group + 2, group + 1);
      this.partitions = withRoom(this.partitions, this.keyStarts.length, group);
    }
    this.keyStarts[group + 1] = this.keys.position;
    this.partitions[group] = partition;
  }

  addRecord(group: number, valuePlace: number): void {
    const index = 2 * this.recordCount++;
    if (index + 2 > this.records.length) this.records = withRoom(this.records, index + 2, index);
    this.records[index] = group;
    this.records[index + 1] = valuePlace;
  }

  clear(): void {
    this.keys.position = this.values.position = this.groupCount = this.recordCount = 0;
  }
}
