import { readFiles } from "@howdah/hdfs/testing/files";
import fc from "fast-check";
import { expect, test } from "vitest";
import { leftovers, NOTHING } from "./testing/leftovers.ts";
import { job, NOT_UBER } from "./testing/programs.ts";
import { runProgram } from "./testing/run-program.ts";

/** The first process is the driver's. */
function killTaskWorkers(pool) {
  for (const processId of pool.processIds.slice(1)) {
    try {
      process.kill(processId, "SIGKILL");
    } catch {
      // An earlier kill has already ended it.
    }
  }
}

const FIRST_ATTEMPT = 'context.getConfiguration().get("mapreduce.task.attempt.id").endsWith("_0")';

test("output, named files and counters are the same whatever the workers, buffers and attempts killed", async () => {
  const words = (seed) =>
    Array.from({ length: 3000 }, (_, index) => `w${(index * seed) % 701}${index % 9 ? " " : "\n"}`).join("");
  const setup = {
    files: { "input/a": words(31), "input/b": words(57) },
    source: job({
      map: `if (offset % 50 === 0) console.log("here");
        for (const word of tokenize(line)) { context.write(word, offset); context.getCounter("words").increment(1); }`,
      reduce: `if (key.endsWith("00")) console.log("here");
        let mixed = 0; for (const value of values) mixed = (mixed * 31 + value) | 0;
        context.write(key, mixed); new MultipleOutputs(context).write(key, 1, "by/" + key.length);`,
      setUp: "job.setNumReduceTasks(3); FileInputFormat.setMaxInputSplitSize(job, 6000);",
    }),
  };
  const resultOf = async (run) => {
    const { "Reduce shuffle bytes": _, ...counters } =
      run.eventsOf("job-ended")[0].counters["Map-Reduce Framework"];
    return {
      files: await readFiles(run.hdfs, "output"),
      counters,
      own: run.eventsOf("job-ended")[0].counters.Counters,
    };
  };
  const expected = await resultOf(await runProgram(setup));
  let retries = 0;

  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.nat(25), { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom(0.002, 0.8),
      fc.constantFrom(0, Number.POSITIVE_INFINITY),
      async (killAt, cores, spillPercent, lendingBytes) => {
        let step = 0;
        const run = await runProgram({
          ...setup,
          args: [
            NOT_UBER,
            "-Dio.sort.mb=1",
            `-Dio.sort.spill.percent=${spillPercent}`,
            "-Dio.sort.factor=3",
            "-Dmapred.map.max.attempts=20",
            "-Dmapred.reduce.max.attempts=20",
          ],
          pool: { cores },
          limits: { shuffleMemoryBytes: 9000, lendingBytes },
          onEvent(event, pool) {
            if (/^(attempt-|output)/.test(event.type) && killAt.includes(step++)) killTaskWorkers(pool);
          },
        });
        expect(run.problems).toEqual([]);
        expect(await resultOf(run)).toEqual(expected);
        expect(await leftovers(run)).toEqual({ ...NOTHING, hasOutput: true });
        retries += run.eventsOf("attempt-ended").filter((event) => event.state === "failed").length;
      },
    ),
    { seed: 20270101, numRuns: 14 },
  );
  expect(retries).toBeGreaterThan(4);
});

test("a task whose worker dies every time fails the job after maxattempts", async () => {
  const run = await runProgram({
    source: job({ reduce: "console.log(Math.random()); for (;;) context.progress();" }),
    args: [NOT_UBER, "-Dmapreduce.reduce.maxattempts=3"],
    files: { "input/a": "a" },
    onEvent: (event, pool) => event.type === "output" && killTaskWorkers(pool),
  });
  expect(run.eventsOf("attempt-ended").map((event) => event.state)).toEqual([
    "succeeded",
    "failed",
    "failed",
    "failed",
  ]);
  expect(run.problems).toMatchObject([
    { id: "worker-died", details: { attempts: 3 }, attemptId: "attempt_1_0001_r_000000_2" },
  ]);
  // Every attempt of a task draws the same random numbers.
  expect(new Set(run.eventsOf("output").map((event) => event.text)).size).toBe(1);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("a straggler gets a speculative attempt, and only the one that finishes counts", async () => {
  const map = `context.write(line, 1); context.getCounter("lines").increment(1);
    new MultipleOutputs(context).write(line, 1, "side");
    while (line === "slow" && ${FIRST_ATTEMPT}) context.progress();`;
  const run = await runProgram({
    source: job({ map }),
    args: [NOT_UBER],
    files: { "input/a": "slow", "input/b": "ok" },
  });
  expect(run.eventsOf("attempt-started").filter((event) => event.speculative)).toMatchObject([
    { attemptId: "attempt_1_0001_m_000000_1" },
  ]);
  expect(run.eventsOf("attempt-ended").filter((event) => event.state === "killed")).toMatchObject([
    { attemptId: "attempt_1_0001_m_000000_0" },
  ]);
  expect(run.eventsOf("job-ended")[0].counters.Counters).toEqual({ lines: 2 });
  expect(await readFiles(run.hdfs, "output")).toEqual({
    _SUCCESS: "",
    "part-r-00000": "ok\t1\nslow\t1\n",
    "side-m-00000": "slow\t1\n",
    "side-m-00001": "ok\t1\n",
  });
});

test("a slow task is not measured against one that had no records", async () => {
  const run = await runProgram({
    source: job({ map: "for (const end = Date.now() + 2500; Date.now() < end; ) context.progress();" }),
    args: [NOT_UBER],
    files: { "input/a": "slow", "input/b": "" },
  });
  expect(run.eventsOf("attempt-started").map((event) => [event.kind, event.speculative])).toEqual([
    ["map", false],
    ["map", false],
    ["reduce", false],
  ]);
});

test.each([[[]], [[NOT_UBER]]])("a stopped run ends as killed, and leaves nothing (%j)", async (args) => {
  const stopping = new AbortController();
  const run = await runProgram({
    source: job({ reduce: 'context.write("x".repeat(1e6), 1); console.log("written"); for (;;);' }),
    args,
    files: { "input/a": "a" },
    limits: { shuffleMemoryBytes: 0 },
    signal: stopping.signal,
    onEvent: (event) => event.type === "output" && stopping.abort(),
  });
  const told = run.events.filter((event) => event.type !== "job-progress");
  expect(told.slice(-3).map((event) => [event.type, event.state])).toEqual([
    ["attempt-ended", "killed"],
    ["job-ended", "killed"],
    ["ended", "killed"],
  ]);
  expect(run.problems).toEqual([]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("a job whose driver dies is ended, and commits nothing", async () => {
  const run = await runProgram({
    source: job({ map: 'console.log("mapping"); for (;;) context.progress();' }),
    args: [NOT_UBER],
    files: { "input/a": "a" },
    onEvent: (event, pool) => event.type === "output" && process.kill(pool.processIds[0], "SIGKILL"),
  });
  expect(run.problems).toMatchObject([{ id: "worker-died" }]);
  expect(await leftovers(run)).toEqual(NOTHING);
});
