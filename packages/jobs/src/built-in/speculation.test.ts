import { expect, test } from "vitest";
import { Pace } from "./speculation.ts";

const BYTES = 1000;
const FOR_EVER = Number.POSITIVE_INFINITY;

function paceOf(...finishedMs: number[]) {
  const pace = new Pace();
  for (const elapsedMs of finishedMs) pace.addFinished(elapsedMs, BYTES, 1);
  return pace;
}

test.each([
  ["a second, however quick the others were", [10], BYTES, 1000],
  ["twice the usual time", [2000, 4000], BYTES, 6000],
  ["twice the usual time for a larger input", [2000, 4000], 4 * BYTES, 24_000],
  ["no less for a smaller input", [2000, 4000], 1, 6000],
])("an attempt may take %s", (_what, finishedMs, inputBytes, mostMs) => {
  const pace = paceOf(...finishedMs);
  expect(pace.isStraggler(mostMs, FOR_EVER, inputBytes)).toBe(false);
  expect(pace.isStraggler(mostMs + 1, FOR_EVER, inputBytes)).toBe(true);
});

test("a slow attempt is left alone if a new one would end no sooner", () => {
  expect(paceOf(3000).isStraggler(60_000, 3000, BYTES)).toBe(false);
  expect(paceOf(3000).isStraggler(60_000, 3001, BYTES)).toBe(true);
});

test("no attempt is slow before one has finished", () => {
  expect(paceOf().isStraggler(60_000, FOR_EVER, BYTES)).toBe(false);
});
