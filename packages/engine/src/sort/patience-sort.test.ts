import fc from "fast-check";
import { expect, test } from "vitest";
import { PatienceSort } from "./patience-sort.ts";

test("any keys come out sorted, each once, and ties are noticed", () => {
  const anyKeys = fc.array(fc.nat(300), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(anyKeys, (keys) => {
      const { indexes, hasTies } = new PatienceSort(keys, (a, b) => a - b);
      expect(Array.from(indexes, (index) => keys[index])).toEqual(keys.toSorted((a, b) => a - b));
      expect(new Set(indexes).size).toBe(keys.length);
      expect(hasTies).toBe(new Set(keys).size < keys.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["forwards", (a, b) => a - b, 1.1],
  ["backwards", (a, b) => b - a, 1.1],
  ["four sequences in turn", (a, b) => (a % 4) - (b % 4) || a - b, 5],
  [
    "an order that has nothing to do with theirs",
    (a, b) => ((a * 7919) % 10_007) - ((b * 7919) % 10_007),
    16,
  ],
])("10,000 keys sorted %s need few comparisons", (_name, compare, callsPerKey) => {
  const keys = Array.from({ length: 10_000 }, (_, index) => index);
  let calls = 0;
  const { indexes } = new PatienceSort(keys, (a, b) => {
    calls++;
    return compare(a, b);
  });
  expect([...indexes]).toEqual(keys.toSorted(compare));
  expect(calls / keys.length).toBeLessThan(callsPerKey);
});
