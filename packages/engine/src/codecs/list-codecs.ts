import type { ByteReader } from "../bytes/byte-reader.ts";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import { type Codec, MISFIT } from "./codec.ts";
import { KeyOrder } from "./key-order.ts";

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

/**
 * A Map as the list of its entries in key order, which is that of the bytes from `makeSortable`'s codec.
 * That is made only when it is needed: a reader never does, and a nested type would double it at each level.
 */
export function mapCodec(makeSortable: () => Codec, key: Codec, value: Codec, marks: ListMarks): Codec {
  let keyOrder: KeyOrder | undefined;

  function writeEntry(out: ByteWriter, entryKey: unknown, entryValue: unknown): number {
    const keyBytes = key.write(out, entryKey);
    const valueBytes = value.write(out, entryValue);
    return (keyBytes | valueBytes) < 0 ? MISFIT : keyBytes + valueBytes;
  }

  function writeSorted(out: ByteWriter, map: Map<unknown, unknown>, count: number): number {
    const keys = new Array<unknown>(count);
    const values = new Array<unknown>(count);
    let filled = 0;
    for (const entry of map) {
      keys[filled] = entry[0];
      values[filled++] = entry[1];
    }
    keyOrder ??= new KeyOrder(makeSortable());
    const order = keyOrder.of(keys);
    if (order === undefined) return MISFIT;
    let total = 0;
    for (let index = 0; index < count; index++) {
      marks.write(out, index, count);
      const size = writeEntry(out, keys[order[index]!], values[order[index]!]);
      if (size < 0) return MISFIT;
      total += size;
    }
    return total;
  }

  function writeOnly(out: ByteWriter, map: Map<unknown, unknown>): number {
    const entry = map.entries().next().value!;
    marks.write(out, 0, 1);
    return writeEntry(out, entry[0], entry[1]);
  }

  return {
    write(out, map) {
      if (!(map instanceof Map)) return MISFIT;
      const count = map.size;
      const size = count === 1 ? writeOnly(out, map) : writeSorted(out, map, count);
      marks.write(out, count, count);
      return size < 0 ? MISFIT : LENGTH_BYTES + size;
    },
    read(input) {
      const map = new Map();
      for (let left = marks.open(input); left > 0 && marks.goesOn(input); left--)
        map.set(key.read(input), value.read(input));
      return map;
    },
  };
}
