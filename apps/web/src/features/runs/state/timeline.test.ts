import { anEvent } from "@howdah/protocol/testing/run-events";
import { expect, test } from "vitest";
import { applyBatch, emptyRunView } from "./run-view.ts";
import { timelineLanes } from "./timeline.ts";

type Span = [worker: number, fromMs: number, toMs: number, state?: "failed"];

function lanesOf(totalMs: number, spans: Span[]) {
  const events = [
    anEvent("job-started"),
    ...spans.flatMap(([worker, fromMs, toMs, state], task) => [
      anEvent("attempt-started", { attemptId: `a${task}`, task, worker, atMs: fromMs }),
      anEvent("attempt-ended", { attemptId: `a${task}`, atMs: toMs, state: state ?? "succeeded" }),
    ]),
    anEvent("job-ended", { atMs: totalMs }),
  ];
  return timelineLanes(applyBatch(emptyRunView, { lastNumber: 1, events }).jobs.get("job_7_0001")!);
}

test("each worker has a lane, with bars placed by time", () => {
  expect(
    lanesOf(100, [
      [1, 0, 50],
      [0, 25, 100],
    ]),
  ).toMatchObject([
    { worker: 0, bars: [{ start: 0.25, end: 1 }] },
    { worker: 1, bars: [{ start: 0, end: 0.5 }] },
  ]);
});

test("10,000 attempts make few bars, which count them all and never hide a failure", () => {
  const spans = Array.from(
    { length: 10_000 },
    (_, at): Span => [0, at, at + 1, at === 77 ? "failed" : undefined],
  );
  const { bars } = lanesOf(10_000, spans)[0]!;
  expect(bars.length).toBeLessThan(410);
  expect(bars.reduce((sum, bar) => sum + bar.count, 0)).toBe(10_000);
  expect(bars.filter((bar) => bar.attempt.state === "failed")).toMatchObject([
    { count: 1, attempt: { task: 77 } },
  ]);
});
