import type { RunEvent } from "@howdah/protocol/run-event";
import { anEvent, aProblem } from "@howdah/protocol/testing/run-events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attemptsByTask, countersOf, reducerLoads } from "./job-view.ts";
import { HEAD_LINES, MAX_LINE_LENGTH, MAX_LINES } from "./log.ts";
import { applyBatch, emptyRunView } from "./run-view.ts";

const viewOf = (...events: RunEvent[]) => applyBatch(emptyRunView, { lastNumber: events.length, events });
const jobOf = (...events: RunEvent[]) => viewOf(anEvent("job-started"), ...events).jobs.get("job_7_0001")!;
const id = (label: string) => `attempt_7_0001_${label}`;

function attempt(label: string, state: "succeeded" | "failed" | "killed", records: number): RunEvent[] {
  const kind = label.startsWith("m") ? "map" : "reduce";
  const counters = { "Map-Reduce Framework": { "Reduce input records": records } };
  return [
    anEvent("attempt-started", { attemptId: id(label), kind, task: Number(label.split("_")[1]) }),
    anEvent("output", { attemptId: id(label), text: `from ${label}\n` }),
    anEvent("attempt-ended", { attemptId: id(label), state, counters }),
  ];
}

const retried = [
  ...attempt("m_000000_0", "succeeded", 0),
  ...attempt("r_000001_0", "failed", 3),
  ...attempt("r_000001_1", "succeeded", 10),
  ...attempt("r_000000_0", "succeeded", 5),
];

test("a run keeps its place in the queue until it starts", () => {
  const waiting = [anEvent("queued", { position: 3 }), anEvent("queued", { position: 2 })];
  expect(viewOf(...waiting)).toMatchObject({ state: "queued", queuePosition: 2 });
  expect(viewOf(...waiting, anEvent("started"))).toMatchObject({
    state: "running",
    queuePosition: undefined,
  });
});

test("only attempts that succeeded count", () => {
  const job = jobOf(...retried);
  expect(countersOf(job)).toEqual({ "Map-Reduce Framework": { "Reduce input records": 15 } });
  expect(reducerLoads(job).map(({ task, inputRecords }) => [task, inputRecords])).toEqual([
    [0, 5],
    [1, 10],
  ]);
});

test("attempts are listed by task, each with its own log", () => {
  expect(attemptsByTask(jobOf(...retried)).map(({ log }) => log.lines.map((line) => line.text))).toEqual([
    ["from m_000000_0"],
    ["from r_000000_0"],
    ["from r_000001_0"],
    ["from r_000001_1"],
  ]);
});

test("nothing is left running once the run has ended", () => {
  const job = jobOf(anEvent("attempt-started"), anEvent("ended", { state: "failed", atMs: 9 }));
  expect(job).toMatchObject({ state: "failed", endedAtMs: 9 });
  expect([...job.attempts.values()]).toMatchObject([{ state: "killed", endedAtMs: 9 }]);
});

test("a flood keeps its first and last lines, and a long line is cut", () => {
  const text = Array.from({ length: 50_000 }, (_, index) => `${index}\n`).join("");
  const { log } = viewOf(anEvent("output", { text }), anEvent("output", { text: `${"x".repeat(9000)}\n` }));
  expect(log.omitted).toBe(50_001 - MAX_LINES);
  expect(log.lines[HEAD_LINES - 1]?.text).toBe(`${HEAD_LINES - 1}`);
  expect(log.lines.at(-2)?.text).toBe("49999");
  expect(log.lines.at(-1)?.text).toBe(`${"x".repeat(MAX_LINE_LENGTH)}…`);
});

test.each([
  [10_000, 0],
  [10_001, 1],
])("of %i lines, %i are left out", (count, omitted) => {
  expect(viewOf(anEvent("output", { text: "a\n".repeat(count) })).log.omitted).toBe(omitted);
});

test("the view does not depend on where batches break, and earlier views never change", () => {
  const events = [
    anEvent("started"),
    anEvent("job-started"),
    ...retried,
    anEvent("job-progress", { mapProgress: 1 }),
    anEvent("problem", { problem: aProblem() }),
    anEvent("job-ended", { state: "failed" }),
    anEvent("ended", { state: "failed" }),
  ];
  fc.assert(
    fc.property(fc.nat(events.length), (cut) => {
      const before = viewOf(...events.slice(0, cut));
      const after = applyBatch(before, { lastNumber: events.length, events: events.slice(cut) });
      expect(after).toEqual(viewOf(...events));
      expect(before).toEqual(viewOf(...events.slice(0, cut)));
    }),
    { seed: 1 },
  );
});

test("a job's counters fold under their heading, and a program's indented lines do not", () => {
  const ended = anEvent("job-ended", { counters: { Mine: { Lines: 2 } } });
  const { lines } = viewOf(anEvent("job-started"), ended, anEvent("output", { text: "a\n\tb\n" })).log;
  expect(lines.slice(-3).map(({ text, folded }) => [text, folded])).toEqual([
    ["Counters: 1", "\tMine\n\t\tLines=2\n"],
    ["a", undefined],
    ["\tb", undefined],
  ]);
});
