import { expect, test } from "vitest";
import { markOf, rounded } from "./mark-of.ts";

const HOUR_MS = 3_600_000;

/** Each submission is [points, hours past the deadline], the oldest first. Its id is its place. */
function mark(submissions, facts = {}) {
  return markOf({
    submissions: submissions
      .map(([points, hours, more], id) => ({
        ...{ id, points, maxPoints: 10, submittedAtMs: hours * HOUR_MS, state: "marked" },
        ...more,
      }))
      .reverse(),
    dueAtMs: 0,
    timeZone: "UTC",
    maxPoints: 10,
    penalty: { percentPerDay: 10, maxPercent: 35 },
    ...facts,
  });
}

test.each([
  [-5, 0, 8],
  [0, 0, 8],
  [0.001, 1, 7.2],
  [24, 1, 7.2],
  [25, 2, 6.4],
  [24 * 9, 9, 5.2],
])("8 points at %s hours past the deadline are %s days late and worth %s", (hours, daysLate, points) => {
  expect(mark([[8, hours]])).toMatchObject({ points, counted: { points: 8, daysLate } });
});

test.each([
  ["2027-11-06T23:59:59.999-04:00", "2027-11-07T23:59:59.999-05:00", 1],
  ["2027-11-06T23:59:59.999-04:00", "2027-11-08T00:00:00.000-05:00", 2],
  ["2027-11-07T01:59:59.999-04:00", "2027-11-07T01:10:00.000-05:00", 1],
  ["2027-03-13T23:59:59.999-05:00", "2027-03-15T00:30:00.000-04:00", 1],
])("a change of the clocks costs no day: due at %s, sent at %s, days late: %s", (due, sent, daysLate) => {
  const facts = { dueAtMs: Date.parse(due), timeZone: "America/New_York" };
  expect(mark([[8, 0, { submittedAtMs: Date.parse(sent) }]], facts).counted.daysLate).toBe(daysLate);
});

test("the submission worth most after its penalty counts, and of equals the latest", () => {
  const countedOf = (...submissions) => mark(submissions).counted.id;
  expect(countedOf([9, -1], [10, 30])).toBe(0);
  expect(countedOf([7, -1], [10, 30], [0, 31])).toBe(1);
  expect(countedOf([9, -2], [9, -1])).toBe(1);
  expect(countedOf([0, -2], [null, -1])).toBe(0);
});

test("nothing is late without a deadline, and no submission is no mark", () => {
  expect(mark([[8, 999]], { dueAtMs: null }).points).toBe(8);
  expect(mark([])).toMatchObject({ points: null, counted: null, pending: null });
});

test("an override takes no penalty, even at zero, and a comment alone leaves the points", () => {
  const withOverride = (points) => mark([[8, 1]], { override: { points, comment: "Seen" } });
  expect([10, 0, null].map(withOverride)).toMatchObject([
    { points: 10, isOverridden: true },
    { points: 0, isOverridden: true },
    { points: 7.2, isOverridden: false, comment: "Seen" },
  ]);
});

test("until its regrade, a submission keeps its share of a lab whose points have changed", () => {
  expect(mark([[1, 0, { maxPoints: 3, isStale: true }]])).toMatchObject({ points: 3.33, pending: "stale" });
});

test("halves round up, as on paper", () => {
  expect([1.005, 2.675, 0.1 + 0.2].map(rounded)).toEqual([1.01, 2.68, 0.3]);
});
