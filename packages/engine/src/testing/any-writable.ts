import * as hadoop from "@howdah/hadoop";
import { type KnownWritable, known } from "@howdah/hadoop/writables/writable";
import fc from "fast-check";

interface TypeWithValues {
  type: KnownWritable;
  values: fc.Arbitrary<unknown>;
}

/** Few and awkward characters, so that strings often share a prefix or are equal. */
export const anyString = fc.oneof(
  fc.string({ unit: fc.constantFrom("\0", "\x01", "\x02", "a", "b", "é", "西", "～", "😀"), maxLength: 6 }),
  fc
    .tuple(fc.constantFrom(11, 47, 127, 600), fc.constantFrom("", "a", "b", "西"))
    .map(([n, end]) => "a".repeat(n) + end),
);

const plain = (type, values): TypeWithValues => ({ type: known(type), values });
const plainTypes = [
  plain(hadoop.Text, anyString),
  plain(hadoop.IntWritable, fc.oneof(fc.integer(), fc.integer({ min: -2, max: 2 }))),
  plain(hadoop.LongWritable, fc.oneof(fc.maxSafeInteger(), fc.integer())),
  plain(hadoop.BigLongWritable, fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n })),
  plain(hadoop.FloatWritable, fc.oneof(fc.float(), fc.constantFrom(0, -0, Number.NaN))),
  plain(hadoop.DoubleWritable, fc.oneof(fc.double(), fc.constantFrom(0, -0, Number.NaN))),
  plain(hadoop.BooleanWritable, fc.boolean()),
  plain(
    hadoop.BytesWritable,
    fc.array(fc.constantFrom(0, 1, 2, 0xfe, 0xff), { maxLength: 4 }).map((bytes) => Uint8Array.from(bytes)),
  ),
  plain(hadoop.NullWritable, fc.constant(null)),
];

function typesOfDepth(depth: number): fc.Arbitrary<TypeWithValues> {
  if (depth === 0) return fc.constantFrom(...plainTypes);
  const part = typesOfDepth(depth - 1);
  return fc.oneof(
    fc.constantFrom(...plainTypes),
    part.map((item) => plain(hadoop.descending(item.type), item.values)),
    part.map((item) => plain(hadoop.arrayOf(item.type), fc.array(item.values, { maxLength: 3 }))),
    fc.tuple(part, part).map(([a, b]) =>
      plain(
        hadoop.struct({ a: a.type, 'b "c"': b.type }),
        fc.tuple(a.values, b.values).map(([x, y]) => ({ a: x, 'b "c"': y })),
      ),
    ),
    part.map((value) =>
      plain(
        hadoop.mapOf(hadoop.Text, value.type),
        fc.array(fc.tuple(anyString, value.values), { maxLength: 3 }).map((entries) => new Map(entries)),
      ),
    ),
  );
}

/** A type, nested up to three deep, with some values of it. */
export const anyTypeWithValues = typesOfDepth(3).chain(({ type, values }) =>
  fc.array(values, { minLength: 2, maxLength: 12 }).map((some) => ({ type, values: some })),
);
