import { entriesInKeyOrder } from "@howdah/hadoop/writables/composites";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { type Codec, MISFIT } from "./codec.ts";

/** A Map as the list of its entries in key order. `listOf` is the encoding's own way with lists. */
export function mapCodec(
  keyType: KnownWritable,
  key: Codec,
  value: Codec,
  listOf: (item: Codec) => Codec,
): Codec {
  const entries = listOf({
    write(out, entry) {
      const keyBytes = key.write(out, (entry as unknown[])[0]);
      const valueBytes = value.write(out, (entry as unknown[])[1]);
      return keyBytes < 0 || valueBytes < 0 ? MISFIT : keyBytes + valueBytes;
    },
    read: (input) => [key.read(input), value.read(input)],
  });
  return {
    write(out, map) {
      if (!(map instanceof Map)) return MISFIT;
      for (const each of map.keys()) if (!keyType.fits(each)) return MISFIT;
      return entries.write(out, entriesInKeyOrder(map, keyType));
    },
    read(input) {
      // Several times faster than handing the list to the constructor.
      const map = new Map();
      for (const entry of entries.read(input) as unknown[][]) map.set(entry[0], entry[1]);
      return map;
    },
  };
}

/** A tag, and then a number or a string: the short form's keys and values. */
export function stringOrNumberCodec(text: Codec, double: Codec): Codec {
  return {
    write(out, value) {
      const isText = typeof value === "string";
      out.byte(isText ? 1 : 0);
      if (isText) return text.write(out, value);
      // Adding 0 turns -0 into 0.
      return typeof value === "number" ? double.write(out, value + 0) : MISFIT;
    },
    read: (input) => (input.bytes[input.position++] === 1 ? text.read(input) : double.read(input)),
  };
}
