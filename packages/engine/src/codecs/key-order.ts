import { ByteWriter } from "../bytes/byte-writer.ts";
import { withRoom } from "../sort/int-arrays.ts";
import { type PackedKeys, RadixSorter } from "../sort/radix-sort.ts";
import type { Codec } from "./codec.ts";
import { type Entries, FIRST_PLACE } from "./map-access.ts";

/** Orders a Map's keys as the shuffle would, which is several times faster than comparing them. */
export class KeyOrder implements PackedKeys {
  readonly keys = new ByteWriter();
  keyStarts: Int32Array = new Int32Array(0);
  groupCount = 0;

  private order: Int32Array = new Int32Array(0);
  private readonly sorter = new RadixSorter(this);

  /** `codec` must give bytes that sort as the keys do. */
  constructor(private readonly codec: Codec) {}

  /** Starts with the numbers of the entries in order, until the next call. Undefined if a key does not fit. */
  of(entries: Readonly<Entries>, count: number): Int32Array | undefined {
    this.groupCount = count;
    this.keyStarts = withRoom(this.keyStarts, count + 1);
    this.order = withRoom(this.order, count);
    this.keys.position = 0;
    for (let index = 0; index < count; index++) {
      if (this.codec.write(this.keys, entries[FIRST_PLACE + 2 * index]) < 0) return undefined;
      this.keyStarts[index + 1] = this.keys.position;
      this.order[index] = index;
    }
    this.sorter.sort(this.order, 0, count);
    return this.order;
  }
}
