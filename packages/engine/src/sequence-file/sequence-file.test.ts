import { BigLongWritable, IntWritable, IOException, LongWritable, Text } from "@howdah/hadoop";
import { DEFAULT_CODEC, GZIP_CODEC } from "@howdah/hadoop/conf/properties";
import { known } from "@howdah/hadoop/writables/writable";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeReplacing } from "../bytes/utf8.ts";
import { anyTypeWithValues } from "../testing/any-writable.ts";
import { cutEvery, sourceOver } from "../testing/run-in-memory.ts";
import { SequenceFileReader } from "./sequence-file-reader.ts";
import { SequenceFileWriter } from "./sequence-file-writer.ts";

const seeded = { seed: 20270101, numRuns: 100 };
const compressions = [
  undefined,
  { codec: DEFAULT_CODEC, type: "RECORD", blockBytes: 0 },
  { codec: GZIP_CODEC, type: "BLOCK", blockBytes: 3000 },
];

function write(key, value, records, compression?) {
  const pieces = [];
  const types = { key: known(key), value: known(value) };
  const writer = new SequenceFileWriter((bytes) => pieces.push(Buffer.from(bytes)), types, {
    compression,
    seed: "s",
    flushBytes: 999,
  });
  for (const [k, v] of records) writer.write(k, v);
  writer.close();
  return Buffer.concat(pieces);
}

function read(file, { splitBytes = 1 << 30, maxRead = 1 << 30, types = undefined } = {}) {
  return cutEvery(file.length, splitBytes).flatMap(({ start, length }) => {
    const range = { path: "/f", start, end: start + length };
    const reader = new SequenceFileReader(sourceOver(file, maxRead), range, decodeReplacing, types);
    const records = [];
    while (reader.next()) records.push([reader.key, reader.value]);
    return records;
  });
}

test("keys and values keep their types, under every kind of compression", () => {
  fc.assert(
    fc.property(anyTypeWithValues, fc.constantFrom(...compressions), ({ type, values }, compression) => {
      const records = values.map((value) => [value, value]);
      expect(read(write(type, type, records, compression), { maxRead: 7 })).toEqual(records);
    }),
    seeded,
  );
});

test.each(compressions)("every record is read once, wherever the splits end (%#)", (compression) => {
  const records = Array.from({ length: 1500 }, (_, index) => [`${"k".repeat(150)}${index}`, index]);
  const file = write(Text, IntWritable, records, compression);
  const secondSync = file.lastIndexOf(Buffer.from([0xff, 0xff, 0xff, 0xff]));
  for (const splitBytes of [997, 50_000, secondSync - 1, secondSync, secondSync + 1]) {
    expect(read(file, { splitBytes })).toEqual(records);
  }
});

test("a long past 2^53 is never read as a rounded number, and a declared type must match the file", () => {
  const file = write(BigLongWritable, Text, [[2n ** 60n, "x"]]);
  const as = (key) => () => read(file, { types: { key: known(key), value: known(Text) } });
  expect(as(LongWritable)).toThrow("past 2^53");
  expect(as(Text)).toThrow("wrong key class");
});

test("a damaged or cut file gives records or an IOException, and nothing else", () => {
  const records = Array.from({ length: 40 }, (_, index) => [`key ${index}`, index]);
  const files = compressions.map((compression) => write(Text, IntWritable, records, compression));
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(), fc.nat(255), (file, place, byte) => {
      const damaged = Buffer.from(file);
      damaged[place % file.length] = byte;
      try {
        expect(read(damaged).length).toBeLessThanOrEqual(records.length);
      } catch (error) {
        expect(error).toBeInstanceOf(IOException);
      }
    }),
    { ...seeded, numRuns: 500 },
  );
  for (const file of files) expect(() => read(file.subarray(0, -1))).toThrow("ends in the middle");
});
