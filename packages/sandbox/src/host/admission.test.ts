import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Admission } from "./admission.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function request(admission: Admission, user: string, signal?: AbortSignal) {
  const run = { positions: [], admitted: undefined, error: undefined };
  admission.admit({ user, signal, onQueued: (position) => run.positions.push(position) }).then(
    (admitted) => Object.assign(run, { admitted }),
    (error) => Object.assign(run, { error }),
  );
  return run;
}

test("a run keeps its slot while it computes, until it ends, leaves it or falls idle", async () => {
  const admission = new Admission(1, () => true);
  const runs = ["idle", "long", "short", "last"].map((user) => request(admission, user));
  const admittedAfter = async (milliseconds) => {
    await vi.advanceTimersByTimeAsync(milliseconds);
    return runs.filter((run) => run.admitted).length;
  };
  expect(await admittedAfter(299)).toBe(1);
  runs[0].admitted.keepSlot();
  expect([await admittedAfter(299), await admittedAfter(1)]).toEqual([1, 2]);
  runs[1].admitted.leaveSlot();
  expect(await admittedAfter(0)).toBe(3);
  runs[1].admitted.release();
  expect(await admittedAfter(0)).toBe(3);
  runs[2].admitted.release();
  expect(await admittedAfter(0)).toBe(4);
});

test("a waiting run is told its place at once, and then once a second however often it moves up", async () => {
  const admission = new Admission(1, () => true);
  const runs = Array.from({ length: 50 }, (_, index) => request(admission, `s${index}`));
  for (const run of runs) {
    await vi.advanceTimersByTimeAsync(45);
    run.admitted.release();
  }
  expect([runs[0].positions, runs[1].positions, runs[49].positions]).toEqual([[], [1], [49, 27, 4]]);
});

test("one user's many runs wait without holding up another user's", async () => {
  const admission = new Admission(100, () => true);
  const hogs = Array.from({ length: 9 }, () => request(admission, "hog"));
  const other = request(admission, "other");
  await vi.advanceTimersByTimeAsync(1000);
  expect([hogs[7], hogs[8], other].map((run) => run.admitted !== undefined)).toEqual([true, false, true]);
});

test("while memory is short only one run goes on, and a stopped run leaves the queue", async () => {
  const admission = new Admission(4, () => false);
  const stopping = new AbortController();
  const [first, stopped, third] = [
    request(admission, "a"),
    request(admission, "b", stopping.signal),
    request(admission, "c"),
  ];
  stopping.abort("stop");
  await vi.advanceTimersByTimeAsync(1000);
  expect([stopped.error, third.positions, third.admitted]).toEqual(["stop", [2, 1], undefined]);
  first.admitted.release();
  await vi.advanceTimersByTimeAsync(0);
  expect(third.admitted).toBeDefined();
});
