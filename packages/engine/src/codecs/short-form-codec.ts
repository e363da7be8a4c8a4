import { type Codec, MISFIT } from "./codec.ts";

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
