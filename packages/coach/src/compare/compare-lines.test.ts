import { mkdirSync, readdirSync } from "node:fs";
import type { Comparison } from "@howdah/protocol/comparison";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LineComparison, type LineRules } from "./compare-lines.ts";
import { DOUBLE_ROUNDING, FLOAT_ROUNDING } from "./likeness.ts";

function compare(left: string[], right: string[], rules: Partial<LineRules> = {}, memoryChars = 1 << 20) {
  const folder = temporaryPath();
  mkdirSync(folder, { recursive: true });
  const result: Comparison = { changedKeys: 0, changes: [], roundedLines: 0, reorderedLines: 0 };
  const all = { separator: "\t", rounding: DOUBLE_ROUNDING, mostChanges: 100, ...rules };
  const lines = new LineComparison("part", all, { folder, memoryChars }, result);
  for (const line of left) lines.add(0, line);
  for (const line of right) lines.add(1, line);
  lines.finish();
  expect(readdirSync(folder)).toEqual([]);
  return result;
}

function kindOf({ changedKeys, reorderedLines, roundedLines }: Comparison) {
  return changedKeys ? "changed" : reorderedLines ? "reordered" : roundedLines ? "rounded" : "same";
}

test.each([
  ["a\t1|b\t2", "b\t2|a\t1", "same"],
  ["a\t1|a\t1", "a\t1", "changed"],
  ["a\t1", "a\t1 ", "changed"],
  ["a\t12", "a\t21", "changed"],
  ["a\t1.25", "a\t25.1", "changed"],
  ["a\t1000000000000", "a\t1000000000001", "changed"],
  ["a\t0.1", "a\t0.2", "changed"],
  ["a\t10.0.0.1", "a\t10.0.0.2", "changed"],
  ["a\t0.6", "a\t0.6000000000000001", "rounded"],
  ["a\t1", "a\t0.9999999999999999", "rounded"],
  ["a\t0.0", "a\t-5.551115123125783E-17", "rounded"],
  ["a\t1.0E7", "a\t9999999.999999998", "rounded"],
  ["a,3,0.6", "a,3,0.6000000000000001", "rounded"],
  ["a 0.6", "a 0.6000000000000001", "rounded"],
  ["0.6\tx|0.6000000000000001\ty", "0.6\ty|0.6000000000000001\tx", "rounded"],
  ["1234.55\tx", "1234.5499999999997\tx", "rounded"],
  ["a\tx,y,z", "a\tz,x,y", "reordered"],
  ["a\tone two &&three &&", "a\tthree &&one two &&", "reordered"],
  ['a\t["x", "y"]', 'a\t["y", "x"]', "reordered"],
  ["a\t甲、乙", "a\t乙、甲", "reordered"],
  ["a\t3\tx,y,z", "a\t3\tz,x,y", "reordered"],
  ["a\t2\tx:1,y:2\tend", "a\t2\ty:2,x:1\tend", "reordered"],
  ["a\t文件：甲、乙。", "a\t文件：乙、甲。", "reordered"],
  ["a\t1.2,3", "a\t1.3,2", "changed"],
  ["a\t-1,2", "a\t-2,1", "changed"],
  ["a\tmin=1 max=2", "a\tmin=2 max=1", "changed"],
  ["a\tx:1,y:2", "a\tx:2,y:1", "changed"],
  ["a\tx &&y &&", "a\tx &&y && &&", "changed"],
  ["a\tb", "b\ta", "changed"],
])("%j against %j: %s", (left, right, kind) => {
  expect(kindOf(compare(left.split("|"), right.split("|")))).toBe(kind);
});

test("how much rounding is forgiven is the caller's choice", () => {
  const kind = (left: string, right: string, rounding: LineRules["rounding"]) =>
    kindOf(compare([`a\t${left}`], [`a\t${right}`], { rounding }));
  expect(kind("0.6", "0.6000000000000001", undefined)).toBe("changed");
  expect(kind("1234.5677", "1234.5679", DOUBLE_ROUNDING)).toBe("changed");
  expect(kind("1234.5677", "1234.5679", FLOAT_ROUNDING)).toBe("rounded");
  expect(kind("2.49", "2.5", { ...DOUBLE_ROUNDING, allowsLastDigit: true })).toBe("rounded");
  expect(kind("2.48", "2.5", { ...DOUBLE_ROUNDING, allowsLastDigit: true })).toBe("changed");
});

test("a long line is shown where it differs", () => {
  const line = (middle: string) => `key\t${"x".repeat(5000)}${middle}${"x".repeat(5000)}`;
  const [change] = compare([line("left")], [line("right")]).changes;
  expect(change).toMatchObject({ key: "key", left: [expect.stringMatching(/^….{60}left.{176}…$/)] });
});

test("a key with more lines than a window holds is one change", () => {
  const lines = Array.from({ length: 2500 }, (_, index) => `hot\t${index}`);
  expect(compare(lines, lines.toReversed(), {}, 10_000).changedKeys).toBe(0);
  expect(compare(lines, [], {}, 10_000).changedKeys).toBe(1);
});

test("the changed keys are those of a naive comparison, however little memory there is", () => {
  const line = fc
    .tuple(fc.constantFrom("", "a", "a b", "a\u0001", "雲", "😀"), fc.nat(3))
    .map((pair) => pair.join("\t"));
  const lines = fc.array(line, { maxLength: 30 });
  fc.assert(
    fc.property(lines, lines, fc.integer({ min: 1, max: 400 }), (left, right, memoryChars) => {
      const keyOf = (text: string) => text.split("\t")[0];
      const under = (side: string[], key?: string) =>
        side
          .filter((text) => keyOf(text) === key)
          .sort()
          .join();
      const keys = [...new Set([...left, ...right].map(keyOf))];
      const changed = keys.filter((key) => under(left, key) !== under(right, key));
      const { changes } = compare(left, right, {}, memoryChars);
      expect(changes.map(({ key }) => key).sort()).toEqual(changed.sort());
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([1, 1 << 20])("an empty line is shown as empty, with %i characters in memory", (memoryChars) => {
  expect(compare(["a\t1"], ["a\t1", ""], {}, memoryChars).changes).toEqual([
    { output: "part", key: "", left: [], right: [""] },
  ]);
});
