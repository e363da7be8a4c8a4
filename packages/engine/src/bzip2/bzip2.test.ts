import fc from "fast-check";
import { expect, test } from "vitest";
import { bunzip2, bzip2 } from "./bzip2.ts";

function unpacked(packed: Uint8Array) {
  const bytes: number[] = [];
  bunzip2(packed, (byte) => bytes.push(byte));
  return Buffer.from(bytes);
}

test("any runs of any bytes come back", () => {
  const run = fc.tuple(fc.oneof(fc.nat(2), fc.nat(255)), fc.oneof(fc.nat(6), fc.nat(600)));
  fc.assert(
    fc.property(fc.array(run, { size: "medium" }), (runs) => {
      const bytes = Buffer.concat(runs.map(([byte, count]) => Buffer.alloc(count, byte)));
      return unpacked(bzip2(bytes)).equals(bytes);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["one byte", "a"],
  ["a period", "ab"],
  ["runs of four, which grow", "aaaabbbb"],
  ["prose", "the ferry leaves the harbour at dawn, 西遊記\n"],
])("several blocks of %s come back, and take little room", (_, text) => {
  const bytes = Buffer.alloc(237_000, text);
  const packed = bzip2(bytes);
  expect(unpacked(packed).equals(bytes)).toBe(true);
  expect(packed.length).toBeLessThan(bytes.length / 20);
});

test("a stream that is cut short is refused", () => {
  const packed = bzip2(Buffer.from("the ferry leaves the harbour at dawn"));
  for (let length = 0; length < packed.length - 4; length++) {
    expect(() => unpacked(packed.subarray(0, length))).toThrow();
  }
});
