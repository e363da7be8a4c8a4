import { totalmem } from "node:os";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { buildInTime } from "@howdah/compiler/service";
import { Exchange } from "@howdah/hdfs/cluster/exchange";
import { smallServer } from "@howdah/hdfs/cluster/testing/small-server";
import { driver } from "@howdah/jobs/testing/programs";
import { runProgram } from "@howdah/jobs/testing/run-program";
import type { PoolOptions, SandboxPool } from "@howdah/sandbox";
import { runScript } from "@howdah/sandbox/host/run-script";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import { beforeEach, describe, expect, vi } from "vitest";
import { advanceToEndOf, MB, stopTimers, testBothSides } from "./both-sides.ts";

/** The processes are real, but what the operating system says of them is up to the test. */
const meter = vi.hoisted(() => ({ usage: { cpuMs: 0, megabytes: 0 }, readings: 0 }));
vi.mock("@howdah/sandbox/host/process-usage", () => ({
  async usageOf(processIds: number[]) {
    meter.readings++;
    return new Map(processIds.map((id) => [id, meter.usage]));
  },
}));
beforeEach(() => {
  meter.usage = { cpuMs: 0, megabytes: 0 };
});

type Step = (ended: AbortSignal) => unknown;
const NO_STALL = { stallSeconds: Number.POSITIVE_INFINITY };
const HOST_MEGABYTES = Math.min(totalmem(), process.constrainedMemory() || totalmem()) / MB;

const measured =
  (usage: Partial<typeof meter.usage>): Step =>
  async (ended) => {
    const twoReadings = () => {
      const enough = meter.readings + 2;
      return vi.waitUntil(() => meter.readings >= enough || ended.aborted, { timeout: 60_000, interval: 10 });
    };
    await twoReadings();
    meter.usage = { ...meter.usage, ...usage };
    await twoReadings();
    meter.usage = { cpuMs: 0, megabytes: 0 };
  };

/** Takes the step while `start` is under way, and then stops it, unless a limit has. */
async function during<Result>(
  step: Step,
  start: (begun: (pool: SandboxPool) => void, stop: AbortSignal) => Promise<Result>,
) {
  const [stop, ended] = [new AbortController(), new AbortController()];
  let stepping: Promise<unknown> | undefined;
  const begun = (pool: SandboxPool) => {
    stepping ??= setImmediate()
      .then(() => step(ended.signal))
      .finally(() => pool.processIds.length > 0 && stop.abort());
  };
  try {
    return await start(begun, stop.signal);
  } finally {
    ended.abort();
    await stepping;
  }
}

describe("a run", () => {
  async function run(step: Step, pool: Partial<PoolOptions> = {}) {
    const { state, problems } = await during(step, (begun, signal) =>
      runProgram({
        source: driver("console.log('begun'); for (;;);"),
        pool,
        signal,
        onEvent: (event, pool) => event.type === "output" && begun(pool),
      }),
    );
    if (state !== "killed") throw new Error(JSON.stringify(problems));
  }
  const ANY_SIZE = { memoryMegabytes: Math.ceil(HOST_MEGABYTES) };
  testBothSides(() => {}, [
    ["seconds of CPU time", 3600, /time-limit/, (size) => run(measured({ cpuMs: size * 1000 }), NO_STALL)],
    ["seconds without progress", 10, /no-progress/, (size) => run(measured({ cpuMs: size * 1000 }))],
    [
      "megabytes of a process",
      1024,
      /memory-limit/,
      (megabytes) => run(measured({ megabytes }), { totalMemoryMegabytes: 4096 }),
    ],
    [
      "megabytes of all processes",
      Math.floor(HOST_MEGABYTES * 0.6),
      /memory-limit/,
      (megabytes) => run(measured({ megabytes }), { ...ANY_SIZE, servesOneRun: true }),
    ],
    [
      "megabytes of all processes on two cores, before a large one ends",
      2 * 768,
      /memory-limit/,
      (megabytes) => run(measured({ megabytes }), { memoryMegabytes: 4096, totalMemoryMegabytes: 4096 }),
    ],
    [
      "megabytes of a process on a crowded host",
      384,
      /memory-limit/,
      (megabytes) => run(measured({ megabytes }), { crowdedMegabytes: 100 }),
    ],
  ]);
  testBothSides(stopTimers, [
    ["seconds in all", 4 * 3600, /time-limit/, (size) => run(() => advanceToEndOf(size))],
  ]);
});

describe("a second run", () => {
  async function admitBeside(megabytes: number) {
    const pool = await testPool({ totalMemoryMegabytes: 1000 });
    const admit = (user: string, more = {}) =>
      pool.admit({ user, cpuSeconds: 600, wallSeconds: 600, ...more });
    meter.usage = { cpuMs: 0, megabytes };
    (await admit("first")).start(
      { role: "script", args: [], homeDirectory: "/" },
      "exports.main = () => { for (;;); };",
    );
    const enough = meter.readings + 2;
    await vi.waitUntil(() => meter.readings >= enough, 60_000);
    const stop = new AbortController();
    await admit("second", { signal: stop.signal, onQueued: () => stop.abort(new Error("it waits")) });
  }
  testBothSides(() => {}, [["megabytes in use, of 1,000", 749, /it waits/, admitBeside]]);
});

describe("a script in a pipe", () => {
  async function run(step: Step) {
    const pool = await testPool(NO_STALL);
    const { reason } = await during(step, (begun, signal) =>
      runScript(pool, {
        user: "student",
        code: "exports.main = () => { console.log('begun'); for (;;); };",
        args: [],
        stdin: new PassThrough(),
        stdout: async () => {},
        stderr: async () => begun(pool),
        signal,
      }),
    ).catch((gone) => gone);
    if (reason.kind !== "stopped") throw new Error(reason.kind);
  }
  testBothSides(() => {}, [
    ["seconds of CPU time", 600, /time-limit/, (size) => run(measured({ cpuMs: size * 1000 }))],
  ]);
  testBothSides(stopTimers, [
    ["seconds in all", 3600, /time-limit/, (size) => run(() => advanceToEndOf(size))],
  ]);
});

describe("a build", () => {
  testBothSides(stopTimers, [
    [
      "seconds",
      20,
      /more than 20 seconds/,
      (size) =>
        buildInTime({
          stdin: { contents: "" },
          write: false,
          plugins: [{ name: "slow", setup: (build) => build.onStart(() => advanceToEndOf(size)) }],
        }),
    ],
  ]);
});

describe("waiting for a cluster", () => {
  function ask(url: string) {
    const settings = { hostMap: {} } as ConstructorParameters<typeof Exchange>[0];
    const party = { location: "lab", role: "NameNode", host: url };
    return new Exchange(settings, new URL(url), party, {
      method: "GET",
      headers: {},
      isStream: true,
    }).finish();
  }
  testBothSides(stopTimers, [
    [
      "seconds to connect",
      10,
      /cannot be reached/,
      async (size) => {
        const answer = ask((await smallServer((_, response) => response.end("data"))).url);
        // The socket is made within this turn of the event loop, and connects in a later one.
        await new Promise(process.nextTick);
        advanceToEndOf(size);
        expect(await (await answer).text()).toBe("data");
      },
    ],
    [
      "seconds for an answer to begin",
      60,
      /did not answer/,
      async (size) => {
        const { url } = await smallServer((_, response) => {
          advanceToEndOf(size);
          response.end("data");
        });
        expect(await (await ask(url)).text()).toBe("data");
      },
    ],
    [
      "seconds for each further part",
      60,
      /did not answer/,
      async (size) => {
        const parts = new PassThrough();
        const { url } = await smallServer((_, response) => parts.pipe(response));
        parts.write("first");
        const chunks = (await ask(url)).chunks();
        await chunks.next();
        for (const part of ["second", "third"]) {
          const next = chunks.next();
          advanceToEndOf(size);
          parts.write(part);
          expect(String((await next).value)).toBe(part);
        }
        await chunks.return(undefined);
      },
    ],
  ]);
});
