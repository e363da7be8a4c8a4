import { IllegalArgumentException } from "../errors.ts";
import type { Any } from "../types.ts";

/** How values of one type are checked, sorted, partitioned and printed. */
export interface Writable<T> {
  readonly name: string;
  /** Java's hashCode of the matching Hadoop class; may be negative. */
  hashCode(value: T): number;
  /** Negative if `a` sorts before `b`, positive if after, 0 if they are the same key. */
  compare(a: T, b: T): number;
  /** What TextOutputFormat prints: Java's toString, so a DoubleWritable 1 is "1.0". */
  format(value: T): string;
}

/** Names a struct's type: `const Pair = struct({…}); type Pair = ValueOf<typeof Pair>`. */
export type ValueOf<W> = W extends Writable<infer T> ? T : never;

/** @internal */
export type PlainKind =
  | "Text"
  | "IntWritable"
  | "LongWritable"
  | "BigLongWritable"
  | "FloatWritable"
  | "DoubleWritable"
  | "BooleanWritable"
  | "BytesWritable"
  | "NullWritable"
  | "StringOrNumber";

/**
 * A type's structure, with parts of type `Part`: live types in memory, plain JSON in a job description.
 * @internal
 */
export type Shape<Part> =
  | { readonly kind: PlainKind }
  | { readonly kind: "struct"; readonly fields: readonly (readonly [string, Part])[] }
  | { readonly kind: "descending" | "array"; readonly item: Part }
  | { readonly kind: "map"; readonly key: Part; readonly value: Part };

/** @internal */
export interface KnownWritable<T = Any> extends Writable<T> {
  readonly shape: Shape<KnownWritable>;
  /** Whether a function of the program's prints it, which a type tree cannot carry. */
  readonly hasOwnFormat?: boolean;
  fits(value: unknown): boolean;
}

/** @internal */
export function known<T>(type: Writable<T>): KnownWritable<T> {
  if (typeof type === "object" && type !== null && "shape" in type) return type as KnownWritable<T>;
  throw new IllegalArgumentException(
    `Expected a type such as Text, IntWritable or struct({…}), but got ${typeof type === "function" ? "a class" : String(type)}.`,
  ).diagnosed("invalid-job");
}
