import { expect, test, vi } from "vitest";
import { runInScratch } from "./scratch-run.ts";
import { TrialRuns } from "./trial-runs.ts";

vi.mock("./scratch-run.ts", () => ({ runInScratch: vi.fn(async () => ({})) }));

test.each([
  [3, 3],
  [4, 4],
  [5, 4],
])("on %d cores, %d trials start, and the next when one has been taken", async (cores, atOnce) => {
  vi.mocked(runInScratch).mockClear();
  const next = new TrialRuns({ pool: { cores } }).startAhead(Array(10).fill({}));
  expect(runInScratch).toHaveBeenCalledTimes(atOnce);
  await next();
  expect(runInScratch).toHaveBeenCalledTimes(atOnce + 1);
});
