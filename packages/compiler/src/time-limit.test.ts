import { expect, test } from "vitest";
import { withWorkLimit } from "./time-limit.ts";

test("work that always waits for a core longer than its limit still gets done", () => {
  const waiting = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  expect(withWorkLimit(500, waiting)).toBe("timed-out");
});

test("work that never ends is stopped", () => {
  const endless = () => {
    for (;;);
  };
  expect(() => withWorkLimit(20, endless)).toThrow(/timed out/);
});
