import { expect, test } from "vitest";
import { byName, relativeChange, skewOf } from "./figures.ts";

function jobWith(records, reduces = records.length) {
  const attempts = records.map((count, task) => [
    task,
    {
      kind: "reduce",
      state: "succeeded",
      task,
      counters: { "Map-Reduce Framework": { "Reduce input records": count } },
    },
  ]);
  return { reduces, attempts: new Map(attempts) };
}

test("skew is the busiest reducer over the average, once every reducer has reported", () => {
  expect(skewOf(jobWith([5, 5]))).toBe(1);
  expect(skewOf(jobWith([9, 3, 0]))).toBe(2.25);
  expect([jobWith([]), jobWith([0, 0]), jobWith([9], 3)].map(skewOf)).toEqual(Array(3).fill(undefined));
});

test("names that only one side has are kept, whatever they are called", () => {
  expect(
    byName([
      { a: 1, b: 2 },
      { constructor: 3, a: 4 },
    ]),
  ).toEqual([
    { name: "a", values: [1, 4] },
    { name: "b", values: [2, undefined] },
    { name: "constructor", values: [undefined, 3] },
  ]);
});

test("a change is relative to the left side, and there is none from nothing", () => {
  const pairs = [
    [200, 50],
    [-2, -1],
    [0, 5],
    [undefined, 5],
    [5, undefined],
  ];
  expect(pairs.map(relativeChange)).toEqual([-0.75, 0.5, undefined, undefined, undefined]);
});
