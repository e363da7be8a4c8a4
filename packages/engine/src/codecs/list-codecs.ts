import { entriesInKeyOrder } from "@howdah/hadoop/writables/composites";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import type { ByteReader } from "../bytes/byte-reader.ts";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import { type Codec, MISFIT } from "./codec.ts";

/** In Hadoop's own serialisation, a list starts with its length. */
const LENGTH_BYTES = 4;

/** How an encoding says where a list ends. */
export interface ListMarks {
  /** Called before each item, and once more with `index` equal to `count`. */
  write(out: ByteWriter, index: number, count: number): void;
  /** Gives the most items that can follow. */
  open(input: ByteReader): number;
  /** Asked before each of them. */
  goesOn(input: ByteReader): boolean;
}

export function arrayCodec(item: Codec, marks: ListMarks): Codec {
  return {
    write(out, items) {
      if (!Array.isArray(items)) return MISFIT;
      const count = items.length;
      let total = LENGTH_BYTES;
      for (let index = 0; index < count; index++) {
        marks.write(out, index, count);
        const size = item.write(out, items[index]);
        if (size < 0) return MISFIT;
        total += size;
      }
      marks.write(out, count, count);
      return total;
    },
    read(input) {
      const items: unknown[] = [];
      for (let left = marks.open(input); left > 0 && marks.goesOn(input); left--)
        items.push(item.read(input));
      return items;
    },
  };
}

/** A Map as the list of its entries in key order. */
export function mapCodec(keyType: KnownWritable, key: Codec, value: Codec, marks: ListMarks): Codec {
  return {
    write(out, map) {
      if (!(map instanceof Map)) return MISFIT;
      const count = map.size;
      // Sorting would trip over such a key before its codec could refuse it.
      if (count > 1) for (const each of map.keys()) if (!keyType.fits(each)) return MISFIT;
      let total = LENGTH_BYTES;
      const entries = entriesInKeyOrder(map, keyType);
      for (let index = 0; index < count; index++) {
        const entry = entries[index]!;
        marks.write(out, index, count);
        const keyBytes = key.write(out, entry[0]);
        const valueBytes = value.write(out, entry[1]);
        if (keyBytes < 0 || valueBytes < 0) return MISFIT;
        total += keyBytes + valueBytes;
      }
      marks.write(out, count, count);
      return total;
    },
    read(input) {
      const map = new Map();
      for (let left = marks.open(input); left > 0 && marks.goesOn(input); left--)
        map.set(key.read(input), value.read(input));
      return map;
    },
  };
}
