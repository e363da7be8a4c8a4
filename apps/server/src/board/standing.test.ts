import { expect, test } from "vitest";
import { mistakesOf, statusOf, summarizeCheck } from "./standing.ts";

const NOW_MS = 100 * 60_000;
const minutesAgo = (minutes) => NOW_MS - minutes * 60_000;
const mistake = (id) => ({ id, details: {} });

/** `tries` are a minute apart, the oldest first: + and - for a run, P and F for a check. */
function work(tries: string, { quietFor = 0, isOnline = true } = {}) {
  const timed = [...tries].reverse().map((sign, age) => ({ sign, atMs: minutesAgo(quietFor + age) }));
  const checks = timed.filter(({ sign }) => "PF".includes(sign));
  return {
    isOnline,
    activeAtMs: minutesAgo(quietFor),
    runs: timed
      .filter(({ sign }) => "+-".includes(sign))
      .map(({ sign, atMs }) => ({ state: sign === "+" ? "succeeded" : "failed", createdAtMs: atMs })),
    lastRunMistakes: [mistake("type-mismatch")],
    check: checks[0] && {
      atMs: checks[0].atMs,
      passed: checks[0].sign === "P",
      failuresInARow: /F*$/.exec(tries.replace(/[-+]/g, ""))[0].length,
      mistakes: [mistake("wrong-answer")],
    },
  };
}

test.each([
  ["", {}, "working"],
  ["--", {}, "working"],
  ["---", {}, "stuck"],
  ["---+", {}, "working"],
  ["--F-", {}, "working"],
  ["F+F+F+", {}, "stuck"],
  ["FFFP", {}, "passing"],
  ["P---", { quietFor: 60, isOnline: false }, "passing"],
  ["PF", {}, "working"],
  ["-", { quietFor: 6 }, "stuck"],
  ["F", { quietFor: 6 }, "stuck"],
  ["F+", { quietFor: 6 }, "idle"],
  ["---", { quietFor: 6, isOnline: false }, "idle"],
])("a student whose tries are %j %j is %s", (tries, options, status) => {
  expect(statusOf(work(tries, options), NOW_MS)).toBe(status);
});

test("a check replaces the mistakes of the runs before it, and a pass clears them all", () => {
  const idsOf = (tries) => mistakesOf(work(tries)).map(({ id }) => id);
  expect(["-", "-F", "F-", "P-"].map(idsOf)).toEqual([
    ["type-mismatch"],
    ["wrong-answer"],
    ["type-mismatch", "wrong-answer"],
    [],
  ]);
});

test("a check's diagnosis stands for its symptom, and is cut short", () => {
  const input = { faults: [mistake("run-failed")], findings: [], advice: [] };
  const problem = { id: "program-error", details: { message: "x".repeat(9999) }, stack: [] };
  const mistakesIn = (...visible) => summarizeCheck({ passed: false, visible }).mistakes;
  expect(mistakesIn({ ...input, problems: [] })).toEqual([mistake("run-failed")]);
  expect(mistakesIn({ ...input, problems: [problem] })).toEqual([
    { id: "program-error", details: { message: "x".repeat(80) } },
  ]);
  expect(mistakesIn({ ...input, problems: [], faults: [] })).toEqual([mistake("hidden-input-fails")]);
});
