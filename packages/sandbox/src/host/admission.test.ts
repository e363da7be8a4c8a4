import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Admission } from "./admission.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function request(admission: Admission, user: string, signal?: AbortSignal) {
  const run = { positions: [], isLong: false, admitted: undefined, error: undefined };
  admission
    .admit({ user, signal, onQueued: (position) => run.positions.push(position) }, () =>
      Object.assign(run, { isLong: true }),
    )
    .then(
      (admitted) => Object.assign(run, { admitted }),
      (error) => Object.assign(run, { error }),
    );
  return run;
}

test("a long run gives its slot to the queue after 200 ms, and a short one when it ends", async () => {
  const admission = new Admission(1, () => true);
  const [long, short, last] = ["a", "b", "c"].map((user) => request(admission, user));
  await vi.advanceTimersByTimeAsync(199);
  expect(short.admitted).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  short.admitted.release();
  await vi.advanceTimersByTimeAsync(0);
  expect([long.isLong, short.isLong, last.admitted !== undefined]).toEqual([true, false, true]);
  expect([long.positions, short.positions, last.positions]).toEqual([[], [1], [2, 1]]);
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
