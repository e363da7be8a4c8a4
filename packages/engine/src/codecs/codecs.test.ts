import { arrayOf, BigLongWritable, IntWritable, LongWritable, mapOf, struct, Text } from "@howdah/hadoop";
import { known } from "@howdah/hadoop/writables/writable";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { anyTypeWithValues } from "../testing/any-writable.ts";
import { MISFIT } from "./codec.ts";
import { keyCodec } from "./key-codecs.ts";
import { wireCodec } from "./wire-codecs.ts";

const seeded = { seed: 20270101, numRuns: 400 };

function encode(codec, value) {
  const out = new ByteWriter(0);
  const size = codec.write(out, value);
  const reader = new ByteReader(out);
  reader.reload(out, out.position);
  reader.end = out.position;
  return { size, bytes: Buffer.from(out.bytes.subarray(0, out.position)), reader };
}

test("every Writable's key bytes sort as its compare does", () => {
  fc.assert(
    fc.property(anyTypeWithValues, ({ type, values }) => {
      const codec = keyCodec(type);
      const encoded = values.map((value) => encode(codec, value).bytes);
      const byBytes = encoded.flatMap((a) => encoded.map((b) => Buffer.compare(a, b)));
      expect(byBytes).toEqual(values.flatMap((a) => values.map((b) => Math.sign(type.compare(a, b)) + 0)));
    }),
    seeded,
  );
});

test.each([keyCodec, wireCodec])("%o reads back what it wrote, and counts Hadoop's bytes", (codecOf) => {
  fc.assert(
    fc.property(anyTypeWithValues, ({ type, values }) => {
      for (const value of values) {
        const { size, reader } = encode(codecOf(type), value);
        expect(codecOf(type).read(reader)).toEqual(value);
        expect(reader.position).toBe(reader.end);
        expect(size).toBe(encode(wireCodec(type), value).bytes.length);
      }
    }),
    seeded,
  );
});

test("half of a surrogate pair is written, sorted and hashed as a question mark, as in Java", () => {
  for (const padding of ["", "x".repeat(100)]) {
    expect(encode(keyCodec(known(Text)), `${padding}\ud83d😀\ude00`).bytes.toString()).toBe(`${padding}?😀?`);
  }
  expect(Text.compare("\ud83d", "?")).toBe(0);
  expect(Text.hashCode("a\ude00")).toBe(Text.hashCode("a?"));
});

test.each([
  [IntWritable, 2 ** 31],
  [IntWritable, 0.5],
  [IntWritable, Number.NaN],
  [IntWritable, "1"],
  [LongWritable, 2 ** 53],
  [BigLongWritable, 2n ** 63n],
  [Text, undefined],
  [struct({ a: Text }), { b: "x" }],
  [struct({ a: Text }), null],
  [arrayOf(Text), new Array(2)],
  [mapOf(Text, IntWritable), new Map([[1, 1]])],
])("a value that does not fit is refused by both encodings (%#)", (type, value) => {
  expect(known(type).fits(value)).toBe(false);
  expect(encode(keyCodec(known(type)), value).size).toBe(MISFIT);
  expect(encode(wireCodec(known(type)), value).size).toBe(MISFIT);
});

test.each([keyCodec, wireCodec])("%o writes a Map's entries in the order of their keys", (codecOf) => {
  const keysOf = (type, keys) => {
    const codec = codecOf(known(mapOf(type, IntWritable)));
    return [...codec.read(encode(codec, new Map(keys.map((key) => [key, 1]))).reader).keys()];
  };
  fc.assert(
    fc.property(anyTypeWithValues, ({ type, values }) => {
      const sorted = keysOf(type, values);
      expect(sorted.slice(1).every((key, index) => type.compare(sorted[index], key) <= 0)).toBe(true);
    }),
    seeded,
  );
  const words = Array.from(
    { length: 5000 },
    (_, index) => `${["", "😀", "\uffff", "long".repeat(70)][index % 4]}${index * 7919}`,
  );
  expect(keysOf(Text, words)).toEqual(words.toSorted(Text.compare));
});
