import { expect, test } from "vitest";
import { RunEvents } from "../run/run-events.ts";
import { AttemptBoard } from "./attempt-board.ts";

test("a failure that a later attempt has made good is not why the job fails", () => {
  const plan = { stamp: "1_0001", splits: [{}, {}], taskJob: { reducers: 0 } };
  const board = new AttemptBoard(plan, { events: new RunEvents(() => {}), taskLogBytes: 0 }, []);
  const fail = (task: number) =>
    board.takeAttempts([
      { id: `m_${task}_0`, state: "FAILED", diagnostics: `Lost ${task}`, startTime: 1, elapsedTime: 1 },
    ]);
  const succeed = (task: number) =>
    board.takeReport(
      { kind: "map", task, number: 1 },
      { durationMs: 1, printed: [], outcome: { counters: [], status: "", advice: [], files: [] } },
    );
  fail(0);
  fail(1);
  expect(board.lastFailure?.message).toBe("Lost 1");
  succeed(1);
  expect(board.lastFailure?.message).toBe("Lost 0");
  succeed(0);
  expect(board.lastFailure).toBeUndefined();
});
