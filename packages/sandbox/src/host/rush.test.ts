import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { getPriority } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { testPool } from "../testing/test-pool.ts";
import { Rush } from "./rush.ts";

test("a rush lasts from a crowd until no run waits, and lets long runs go on now and then", () => {
  const rush = new Rush(10);
  const crowdsAtSeconds = [
    [9, 0, false],
    [10, 1, true],
    [1, 5.9, true],
    [50, 6, false],
    [50, 8, true],
    [0, 9, false],
    [9, 10, false],
  ];
  for (const [crowd, seconds, pauses] of crowdsAtSeconds)
    expect(rush.pausesLongRuns(crowd, seconds * 1000), `at ${seconds} s`).toBe(pauses);
});

test.runIf(process.platform === "linux")(
  "a long run stands still in a rush, and goes on after it",
  async () => {
    const pool = await testPool({ cores: 1, stallSeconds: 600 });
    const admit = (user, signal) => pool.admit({ user, signal, cpuSeconds: 600, wallSeconds: 600 });
    const greeting = { role: "script", args: [], homeDirectory: "/" };
    const { processId } = (await admit("long")).start(greeting, "for (;;);");
    const isStopped = () => readFileSync(`/proc/${processId}/status`, "utf8").includes("(stopped)");
    await expect.poll(() => getPriority(processId), { timeout: 60_000 }).toBeGreaterThanOrEqual(10);
    expect(isStopped()).toBe(false);

    const leaving = new AbortController();
    setMaxListeners(0, leaving.signal);
    onTestFinished(() => leaving.abort());
    for (let count = 0; count < 500; count++) admit(`s${count}`, leaving.signal).catch(() => {});
    await expect.poll(isStopped, { timeout: 60_000 }).toBe(true);
    leaving.abort();
    expect(isStopped()).toBe(false);
  },
);
