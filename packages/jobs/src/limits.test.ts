import { readText } from "@howdah/hdfs/testing/files";
import { expect, test } from "vitest";
import { leftovers, NOTHING } from "./testing/leftovers.ts";
import { driver, job, NOT_UBER } from "./testing/programs.ts";
import { runProgram } from "./testing/run-program.ts";

const files = { "input/a": "a b\nc\n" };
const pool = { stallSeconds: 1, memoryMegabytes: 250 };

test.each([
  ["an endless loop in main", driver("for (;;);"), [], "no-progress"],
  ["an endless loop in a task of the driver's", job({ map: "for (;;);" }), [], "no-progress"],
  ["an endless loop in a task", job({ reduce: "for (;;);" }), [NOT_UBER], "no-progress"],
  ["an endless log in a task", job({ map: "for (;;) console.log(line);" }), [NOT_UBER], "no-progress"],
  ["an endless log in main", driver("for (;;) console.log('x'.repeat(5000));"), [], "log-limit"],
])("%s ends with its cause, is not tried again, and leaves nothing", async (_name, source, args, id) => {
  const run = await runProgram({ source, args, files, pool: id === "no-progress" ? pool : {} });
  expect(run.problems.map((problem) => problem.id)).toEqual([id]);
  expect(run.exitCode).toBe(1);
  expect(run.eventsOf("attempt-started").filter((event) => !event.attemptId.endsWith("_0"))).toEqual([]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test.each([
  ["objects", "for (const all = []; ; ) all.push(new Array(1000).fill(0.5));"],
  ["buffers", "for (const all = []; ; ) all.push(new Uint8Array(1e6).fill(1));"],
])("a task that hoards %s ends at the memory limit", async (_name, map) => {
  const run = await runProgram({
    source: job({ map }),
    args: [NOT_UBER],
    files,
    pool: { memoryMegabytes: 250 },
  });
  expect(run.problems).toMatchObject([{ id: "memory-limit", attemptId: "attempt_1_0001_m_000000_0" }]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("endless output ends at the student's line, even inside a try", async () => {
  const map =
    "const word = 'x'.repeat(1e5); for (let n = 0; n < 2e4; n++) try { context.write(word + n, 1); } catch {}";
  const setUp = "job.setCombinerClass(Silent);";
  const run = await runProgram({
    source: job({ map, setUp, top: "class Silent extends Reducer { reduce() {} }" }),
    files,
  });
  expect(run.problems).toMatchObject([{ id: "output-limit", stack: [{ file: "Main.ts", line: 2 }] }]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("the host caps map output itself, whatever the job's settings", async () => {
  const source = job({ map: "for (let n = 0; ; n++) context.write('key' + n, n);" });
  const limits = { shuffleBytes: 2 ** 20, shuffleMemoryBytes: 0 };
  const run = await runProgram({ source, args: ["-Dio.sort.mb=1"], files, limits });
  expect(run.problems).toMatchObject([{ id: "output-limit", details: { megabytes: 1 } }]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("map output stops before the disk is full", async () => {
  const source = job({ map: "for (let n = 0; n < 40; n++) context.write('x'.repeat(1e6) + n, n);" });
  const run = await runProgram({ source, files, limits: { freeDiskBytes: Number.MAX_SAFE_INTEGER } });
  expect(run.problems).toMatchObject([
    { id: "disk-full", message: expect.stringContaining("No space left on device") },
  ]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("a task that prints too much is cut short in the log, and still gives its result", async () => {
  const source = job({ map: "for (let n = 0; n < 1e5; n++) console.log(n); context.write(line, 1);" });
  const run = await runProgram({ source, files, limits: { attemptLogBytes: 640 } });
  const log = run.eventsOf("output").map((event) => event.text);
  expect(log.join("")).toMatch(/^0\n1\n.*\n9\nThe log is cut here[^\n]*\n$/s);
  expect(await readText(run.hdfs, "output/part-r-00000")).toBe("a b\t1\nc\t1\n");
});

test("a long computation that reports progress outlives the stall limit, but not the run's budget", async () => {
  const source = job({ map: "for (;;) context.progress();" });
  const run = await runProgram({ source, files, pool, limits: { cpuSeconds: 2 } });
  expect(run.problems).toMatchObject([{ id: "time-limit", details: { seconds: 2 } }]);
  expect(run.eventsOf("job-ended")).toMatchObject([{ state: "failed" }]);
});

test("too many splits, jobs or counters are refused by name", async () => {
  const tooManySplits = await runProgram({
    source: job(),
    args: ["-Dmapred.max.split.size=1"],
    files,
    limits: { tasksPerJob: 5 },
  });
  expect(tooManySplits.problems[0].message).toContain("more than 5 splits");
  const tooManyJobs = await runProgram({ source: job(), files, limits: { jobs: 0 } });
  expect(tooManyJobs.problems[0].message).toContain("0 jobs at most");
  const source = job({
    map: "for (let n = 0; n < 61; n++) context.getCounter('group', line + n).increment(1);",
  });
  const tooManyCounters = await runProgram({ source, files: { "input/a": "a", "input/b": "b" } });
  expect(tooManyCounters.problems[0].message).toContain("Too many counters: 121 max=120");
  expect(await leftovers(tooManyCounters)).toEqual(NOTHING);
});
