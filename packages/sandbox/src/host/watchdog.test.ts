import { readdirSync } from "node:fs";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { testPool } from "../testing/test-pool.ts";
import { usageOf } from "./process-usage.ts";
import { runScript } from "./run-script.ts";

test.runIf(process.platform === "linux")("measuring a process leaves no file open", async () => {
  const openFiles = readdirSync("/proc/self/fd").length;
  for (let count = 0; count < 50; count++) await usageOf([process.pid]);
  expect(readdirSync("/proc/self/fd").length).toBeLessThan(openFiles + 10);
});

test("a process's usage is what it reports of itself, and one that has ended is left out", async () => {
  const usages = await usageOf([process.pid, 2 ** 30]);
  const { user, system } = process.cpuUsage();
  expect([...usages.keys()]).toEqual([process.pid]);
  expect(usages.get(process.pid).cpuMs / ((user + system) / 1000)).toBeCloseTo(1, 0);
  expect(usages.get(process.pid).megabytes / (process.memoryUsage.rss() / 2 ** 20)).toBeCloseTo(1, 0);
});

test("on a crowded host the largest program ends, and those within their share go on", async () => {
  const pool = await testPool({ crowdedMegabytes: 200 });
  const input = new PassThrough();
  const hold = (megabytes) =>
    runScript(pool, {
      user: `holds-${megabytes}`,
      code: `exports.main = () => { require("howdah:pipe").read(new Uint8Array(${megabytes} * 2 ** 20).fill(1)); };`,
      args: [],
      stdin: input,
      stdout: async () => {},
      stderr: async () => {},
    });
  const [modest, greedy] = [hold(200), hold(400).catch((error) => error.reason.kind)];
  await setImmediate();
  await expect.poll(() => pool.processIds.length, { timeout: 60_000 }).toBe(1);
  input.end();
  expect([await modest, await greedy]).toEqual([0, "memory-limit"]);
});
