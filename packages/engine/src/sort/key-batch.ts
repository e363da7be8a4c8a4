import { ByteWriter } from "../bytes/byte-writer.ts";

export const BATCH_KEYS = 256;

/** The newest records, which have no group yet. Small enough to stay in the processor's cache. */
export class KeyBatch {
  readonly keys = new ByteWriter();
  /** Key i lies from `starts[i]` to `starts[i + 1]`. */
  readonly starts = new Int32Array(BATCH_KEYS + 1);
  readonly partitions = new Int32Array(BATCH_KEYS);
  readonly valuePlaces = new Int32Array(BATCH_KEYS);
  count = 0;

  /** Counts in the key at the end of `keys`. */
  add(partition: number, valuePlace: number): void {
    const { count } = this;
    this.partitions[count] = partition;
    this.valuePlaces[count] = valuePlace;
    this.starts[count + 1] = this.keys.position;
    this.count = count + 1;
  }
}
