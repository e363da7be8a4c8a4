import { formatDouble, formatFloat } from "./java-decimals.ts";
import type { KnownWritable, PlainKind, Writable } from "./writable.ts";

const bits = new DataView(new ArrayBuffer(8));
const FLOAT_NAN_BITS = 0x7fc00000;

/** @internal */
export function plainWritable<T>(
  kind: PlainKind,
  behaviour: Pick<KnownWritable<T>, "fits" | "hashCode" | "compare" | "format">,
): Writable<T> {
  const type: KnownWritable<T> = { name: kind, shape: { kind }, ...behaviour };
  return type;
}

function compareWhole(a: number | bigint, b: number | bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Java's Double.compare: -0 comes before 0, and NaN last. */
function compareFloating(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (a === b) return a === 0 ? compareWhole(1 / a, 1 / b) : 0;
  return Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}

function isNumber(value: unknown): boolean {
  return typeof value === "number";
}

/** A whole number of 32 bits. */
export type IntWritable = number;
/**
 * Whole numbers from -2,147,483,648 to 2,147,483,647, sorted by size.
 * A fraction, NaN or a number past 32 bits is an error, never a silent wrap.
 */
export const IntWritable: Writable<IntWritable> = plainWritable<number>("IntWritable", {
  fits: (value) => typeof value === "number" && (value | 0) === value,
  hashCode: (value) => value | 0,
  compare: compareWhole,
  format: String,
});

/** A whole number of up to 53 bits. */
export type LongWritable = number;
/**
 * Whole numbers as far as JavaScript counts exactly, to about 9 quadrillion (2^53). A line's byte
 * offset has this type. A fraction, NaN or a larger number is an error; see BigLongWritable.
 */
export const LongWritable: Writable<LongWritable> = plainWritable<number>("LongWritable", {
  fits: Number.isSafeInteger,
  // The low 32 bits, unlike java.lang.Long.
  hashCode: (value) => value | 0,
  compare: compareWhole,
  format: String,
});

/** A `bigint` of 64 bits, such as `9007199254740993n`. */
export type BigLongWritable = bigint;
/** Hadoop's LongWritable over its whole range. Slower than LongWritable. */
export const BigLongWritable: Writable<BigLongWritable> = plainWritable<bigint>("BigLongWritable", {
  fits: (value) => typeof value === "bigint" && BigInt.asIntN(64, value) === value,
  hashCode: (value) => Number(BigInt.asIntN(32, value)),
  compare: compareWhole,
  format: String,
});

/** A number with about 7 significant digits. */
export type FloatWritable = number;
/** Rounded to 32 bits when written, so 0.1 reads back as 0.10000000149011612, and prints as `0.1`. */
export const FloatWritable: Writable<FloatWritable> = plainWritable<number>("FloatWritable", {
  fits: isNumber,
  hashCode(value) {
    bits.setFloat32(0, value);
    return Number.isNaN(value) ? FLOAT_NAN_BITS : bits.getInt32(0);
  },
  compare: (a, b) => compareFloating(Math.fround(a), Math.fround(b)),
  format: formatFloat,
});

/** Any JavaScript number. */
export type DoubleWritable = number;
/** Numbers with fractions, such as averages. Printed as Java does: `1.0`, `0.25`, `1.0E7`. */
export const DoubleWritable: Writable<DoubleWritable> = plainWritable<number>("DoubleWritable", {
  fits: isNumber,
  // The low 32 bits, unlike java.lang.Double.
  hashCode(value) {
    bits.setFloat64(0, value);
    return Number.isNaN(value) ? 0 : bits.getInt32(4);
  },
  compare: compareFloating,
  format: formatDouble,
});
