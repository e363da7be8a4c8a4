import type { ByteReader } from "../bytes/byte-reader.ts";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import type { Bytes } from "../bytes/bytes.ts";
import { type Codec, MISFIT } from "./codec.ts";
import { KeyOrder } from "./key-order.ts";
import { type Entries, FIRST_PLACE, mapAccess } from "./map-access.ts";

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

/** Writes a key from the bytes by which it was sorted, and gives its size. */
export type KeyCopier = (out: ByteWriter, sorted: Bytes, start: number, end: number) => number;

/**
 * A Map as the list of its entries in key order, which is that of the bytes from `makeSortable`'s codec.
 * That is made only when it is needed: a reader never does, and a nested type would double it at each level.
 */
export function mapCodec(
  makeSortable: () => Codec,
  key: Codec,
  value: Codec,
  marks: ListMarks,
  copyKey?: KeyCopier,
): Codec {
  let keyOrder: KeyOrder | undefined;

  function writeValue(out: ByteWriter, keyBytes: number, entryValue: unknown): number {
    const valueBytes = value.write(out, entryValue);
    return (keyBytes | valueBytes) < 0 ? MISFIT : keyBytes + valueBytes;
  }

  function writeSorted(out: ByteWriter, entries: Readonly<Entries>, count: number): number {
    keyOrder ??= new KeyOrder(makeSortable());
    const order = keyOrder.of(entries, count);
    if (order === undefined) return MISFIT;
    const { keys, keyStarts } = keyOrder;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const entry = order[index]!;
      const place = FIRST_PLACE + 2 * entry;
      marks.write(out, index, count);
      const keyBytes =
        copyKey?.(out, keys, keyStarts[entry]!, keyStarts[entry + 1]!) ?? key.write(out, entries[place]);
      const size = writeValue(out, keyBytes, entries[place + 1]);
      if (size < 0) return MISFIT;
      total += size;
    }
    return total;
  }

  function writeOnly(out: ByteWriter, entries: Readonly<Entries>): number {
    marks.write(out, 0, 1);
    return writeValue(out, key.write(out, entries[FIRST_PLACE]), entries[FIRST_PLACE + 1]);
  }

  function readRest(input: ByteReader, entries: Entries, most: number): void {
    for (let left = most; left > 0 && marks.goesOn(input); left--)
      entries.push(key.read(input), value.read(input));
  }

  return {
    write(out, map) {
      if (!(map instanceof Map)) return MISFIT;
      const entries = mapAccess.entriesOf(map);
      const count = entries.length >> 1;
      const size = count === 1 ? writeOnly(out, entries) : writeSorted(out, entries, count);
      marks.write(out, count, count);
      return size < 0 ? MISFIT : LENGTH_BYTES + size;
    },
    read(input) {
      const most = marks.open(input);
      if (most === 0 || !marks.goesOn(input)) return new Map();
      // An array that grows from nothing takes room for eight entries.
      const entries = [undefined, key.read(input), value.read(input)];
      if (most > 1) readRest(input, entries, most - 1);
      return mapAccess.mapOf(entries);
    },
  };
}
