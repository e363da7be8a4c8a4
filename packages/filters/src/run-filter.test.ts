import fc from "fast-check";
import { expect, test } from "vitest";
import type { FilterRequest } from "./filter.ts";
import { runFilter } from "./run-filter.ts";

/** Feeds the input a few bytes at a time, so that lines and characters are cut in two. */
function filter(name: string, options: FilterRequest["options"], input: Buffer) {
  const written: Uint8Array[] = [];
  let position = 0;
  const result = runFilter(
    { name, options, inputs: [{}] },
    {
      read() {
        position += 5;
        return input.subarray(position - 5, position);
      },
      write: (bytes) => void written.push(bytes),
    },
  );
  return { ...result, output: Buffer.concat(written) };
}

const ON: string[] = [];

// The expected outputs are GNU's: sort's in the C locale, and the others' in C.UTF-8.
test.each<[string, FilterRequest["options"], string, string]>([
  ["sort", {}, "b\n雲\nB\n😀\n～\na", "B\na\nb\n雲\n～\n😀\n"],
  ["sort", { k: ["2,2nr"] }, "a\t9\nc\t10\nb\t10\n", "b\t10\nc\t10\na\t9\n"],
  ["sort", { n: ON, r: ON, k: ["2"] }, "a 9\nb 10\nc 10\n", "c 10\nb 10\na 9\n"],
  [
    "sort",
    { n: ON, u: ON },
    "9007199254740993\n9007199254740992\n-1\nx\n0\n",
    "-1\nx\n9007199254740992\n9007199254740993\n",
  ],
  ["sort", { t: [","], k: ["2.2,2"], s: ON }, "x,ab,1\ny,ba\nw,cb,0\n", "y,ba\nx,ab,1\nw,cb,0\n"],
  ["sort", { g: ON }, "1.0E-5\n0.5\n2E-7\n", "2E-7\n1.0E-5\n0.5\n"],
  ["grep", { e: ["^雲.$"], n: ON }, "雲\n雲端\n", "2:雲端\n"],
  ["grep", { e: ["a+\\|\\(b\\)\\1\\{2\\}"] }, "aa\na+\nbb\nbbb\n", "a+\nbbb\n"],
  ["grep", { e: ["[[:upper:]][]a]+"], E: ON, o: ON }, "xAa] Ba\n", "Aa]\nBa\n"],
  ["grep", { e: ["the"], w: ON, i: ON, c: ON }, "The end\nother\n", "1\n"],
  ["grep", { e: ["."], F: ON, v: ON }, "a.b\nab\r", "ab\r\n"],
  ["wc", {}, "雲端 one\r\n two", "      1       3      16\n"],
  ["wc", { m: ON }, "雲端\n", "3\n"],
  ["uniq", { c: ON }, "a\na\nb", "      2 a\n      1 b\n"],
  ["cut", { f: ["1,3-"] }, "a\tb\tc\td\nwhole\n", "a\tc\td\nwhole\n"],
  ["head", { n: ["2"] }, "1\n2\n3\n", "1\n2\n"],
  ["tail", { n: ["2"] }, "1\n2\n3", "2\n3"],
  ["tail", { n: ["0"] }, "1\n", ""],
  ["tail", { n: ["+2"] }, "1\n2\n3\n", "2\n3\n"],
])("%s %j", (name, options, input, expected) => {
  expect(String(filter(name, options, Buffer.from(input)).output)).toBe(expected);
});

test("any bytes are sorted by value and matched whole, and come out unchanged", () => {
  const byte = fc.constantFrom(
    0,
    0x0d,
    0x41,
    0x80,
    0x9b,
    0xa0,
    0xb2,
    0xbb,
    0xbf,
    0xe9,
    0xed,
    0xef,
    0xf0,
    0xff,
  );
  const joined = (lines: Buffer[]) => Buffer.concat(lines.flatMap((line) => [line, Buffer.from("\n")]));
  fc.assert(
    fc.property(fc.array(fc.array(byte, { minLength: 1 }).map((bytes) => Buffer.from(bytes))), (lines) => {
      expect(filter("sort", {}, joined(lines)).output).toEqual(joined(lines.toSorted(Buffer.compare)));
      expect(filter("grep", { e: [".*"], o: ON }, joined(lines)).output).toEqual(joined(lines));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a bad pattern or key is named", () => {
  expect(filter("grep", { e: ["a["] }, Buffer.alloc(0))).toMatchObject({
    failure: "bad-pattern",
    value: "a[",
  });
  expect(filter("sort", { k: ["0"] }, Buffer.alloc(0))).toMatchObject({ failure: "bad-value", value: "0" });
});
