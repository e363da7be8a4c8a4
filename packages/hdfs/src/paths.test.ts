import fc from "fast-check";
import { expect, test } from "vitest";
import { compareNames, resolvePath } from "./paths.ts";

test.each([
  ["input/", "/user/s/input"],
  ["./a//b/../c", "/user/s/a/c"],
  ["hdfs://localhost:9000/a", "/a"],
  ["hdfs:///a", "/a"],
  ["hdfs://localhost:9000", "/"],
  ["../../../a", "/a"],
  ["100% #1?", "/user/s/100% #1?"],
])("%s is %s", (text, expected) => {
  expect(resolvePath("/user/s", text)).toBe(expected);
});

test("an empty path and a foreign scheme are refused", () => {
  expect(() => resolvePath("/", "")).toThrow("empty string");
  expect(() => resolvePath("/", "s3a://bucket/a")).toThrow('No FileSystem for scheme "s3a"');
});

test("names are ordered as their UTF-8 bytes are", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "b", "雲", "\uff5e", "😀", "😁") });
  fc.assert(
    fc.property(name, name, (left, right) => {
      expect(Math.sign(compareNames(left, right))).toBe(
        Buffer.compare(Buffer.from(left), Buffer.from(right)),
      );
    }),
    { seed: 1 },
  );
});
