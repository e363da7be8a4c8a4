import { DoubleWritable, plainWritable } from "./numbers.ts";
import { hashBytes, Text } from "./text.ts";
import type { Writable } from "./writable.ts";

/** `true` or `false`. */
export type BooleanWritable = boolean;
/** Booleans; `false` sorts first. */
export const BooleanWritable: Writable<BooleanWritable> = plainWritable<boolean>("BooleanWritable", {
  fits: (value) => typeof value === "boolean",
  hashCode: (value) => (value ? 0 : 1),
  compare: (a, b) => Number(a) - Number(b),
  format: String,
});

/** Raw bytes. */
export type BytesWritable = Uint8Array;
/** Raw bytes, sorted one by one as unsigned numbers and printed as `7f 00`. */
export const BytesWritable: Writable<BytesWritable> = plainWritable<Uint8Array>("BytesWritable", {
  fits: (value) => value instanceof Uint8Array,
  hashCode: (value) => hashBytes(new DataView(value.buffer, value.byteOffset, value.length)),
  compare(a, b) {
    const differing = a.findIndex((byte, index) => byte !== b[index]);
    return differing >= 0 && differing < b.length ? a[differing]! - b[differing]! : a.length - b.length;
  },
  format: (value) => Array.from(value, (byte) => byte.toString(16).padStart(2, "0")).join(" "),
});

/** `null`, which stands for Java's `NullWritable.get()`. */
export type NullWritable = null;
/**
 * For records that have only a key or only a value. Neither it nor its tab is printed.
 *
 * ```ts
 * context.write(line, null);
 * ```
 */
export const NullWritable: Writable<NullWritable> = plainWritable<null>("NullWritable", {
  fits: (value) => value === null,
  hashCode: () => 0,
  compare: () => 0,
  format: () => "(null)",
});

/**
 * The keys and values of the short form, which declares no types. Numbers sort before strings.
 * Adding 0 turns -0 into 0: JavaScript prints them alike, so they are one key.
 * @internal
 */
export const StringOrNumber: Writable<string | number> = plainWritable<string | number>("StringOrNumber", {
  fits: (value) => typeof value === "string" || typeof value === "number",
  hashCode: (value) =>
    typeof value === "string" ? Text.hashCode(value) : DoubleWritable.hashCode(value + 0),
  compare(a, b) {
    if (typeof a === "string") return typeof b === "string" ? Text.compare(a, b) : 1;
    return typeof b === "string" ? -1 : DoubleWritable.compare(a + 0, b + 0);
  },
  format: String,
});
