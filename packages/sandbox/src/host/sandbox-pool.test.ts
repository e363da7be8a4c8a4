import { getPriority } from "node:os";
import { expect, test } from "vitest";
import { testPool } from "../testing/test-pool.ts";

test("a pool for one run puts its tasks below the host, and not its driver", async () => {
  const pool = await testPool({ servesOneRun: true });
  const crew = await pool.admit({ user: "one", cpuSeconds: 600, wallSeconds: 600 });
  const start = () => crew.start({ role: "script", args: [], homeDirectory: "/" }, "for (;;);").processId;
  const [driver, task] = [start(), start()];
  expect(getPriority(driver)).toBe(getPriority());
  expect(getPriority(task)).toBeGreaterThanOrEqual(10);
});
