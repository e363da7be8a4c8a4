import { entriesInKeyOrder } from "@howdah/hadoop/writables/composites";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { type Codec, MISFIT, structCodec } from "./codec.ts";

/** A Map as the list of its entries in key order. `listOf` is the encoding's own way with lists. */
export function mapCodec(
  keyType: KnownWritable,
  key: Codec,
  value: Codec,
  listOf: (item: Codec) => Codec,
): Codec {
  const entries = listOf(
    structCodec([
      ["0", key],
      ["1", value],
    ]),
  );
  return {
    write: (out, map) =>
      map instanceof Map && [...map.keys()].every((each) => keyType.fits(each))
        ? entries.write(out, entriesInKeyOrder(map, keyType))
        : MISFIT,
    read: (input) => new Map(entries.read(input) as [unknown, unknown][]),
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
