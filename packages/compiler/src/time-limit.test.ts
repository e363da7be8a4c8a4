import { expect, test } from "vitest";
import { withWorkLimit } from "./time-limit.ts";

test("work that was kept from running until its time was up gets another turn", () => {
  let turns = 0;
  const stalledOnce = () => {
    if (++turns === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return "done";
  };
  expect(withWorkLimit(500, stalledOnce)).toBe("done");
});

test("work that never ends is stopped", () => {
  const endless = () => {
    for (;;);
  };
  expect(() => withWorkLimit(20, endless)).toThrow(/timed out/);
});
