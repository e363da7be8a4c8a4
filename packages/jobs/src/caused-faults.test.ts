import { readFiles } from "@howdah/hdfs/testing/files";
import { expect, test } from "vitest";
import { Faults } from "./run/faults.ts";
import { leftovers, NOTHING } from "./testing/leftovers.ts";
import { job, NOT_UBER } from "./testing/programs.ts";
import { runProgram } from "./testing/run-program.ts";

const slowMotion = (seconds) => `-Dhowdah.slow-motion.seconds=${seconds}`;
// Of very different sizes, which must not matter in slow motion.
const files = { "input/a": "tiger lion\n".repeat(500), "input/b": "tiger" };
const COUNTS = { _SUCCESS: "", "part-r-00000": "lion\t500\ntiger\t501\n" };
const short = (attemptId) => attemptId.replace(/^attempt_1_0001_(.)_0{5}/, "$1");

/** `plan` gives the faults for an attempt such as `m0_0`, which come as it starts. */
async function runWith(plan, setup = {}) {
  const faults = new Faults();
  const run = await runProgram({
    source: job(),
    files,
    args: [slowMotion(1)],
    faults,
    ...setup,
    onEvent(event) {
      if (event.type !== "attempt-started") return;
      for (const fault of plan[short(event.attemptId)] ?? [])
        queueMicrotask(() => faults.cause(fault, event.attemptId));
    },
  });
  const decisions = run
    .eventsOf("decision")
    .map(({ decision, attemptId, otherAttemptId }) =>
      [decision, short(attemptId), otherAttemptId && short(otherAttemptId)].filter(Boolean).join(" "),
    );
  const states = Object.fromEntries(
    run.eventsOf("attempt-ended").map((end) => [short(end.attemptId), end.state]),
  );
  return { ...run, decisions, states, counters: run.eventsOf("job-ended")[0]?.counters };
}

test("slow motion leaves uber mode, shows progress on the way, and changes no result", async () => {
  const usual = await runWith({}, { args: [] });
  const slow = await runWith({}, { args: [slowMotion(2)] });
  expect([usual, slow].map((run) => run.eventsOf("job-started")[0].uber)).toEqual([true, false]);
  expect(await readFiles(slow.hdfs, "output")).toEqual(COUNTS);
  expect(slow.counters).toEqual(usual.counters);
  expect(usual.decisions).toEqual([]);
  const between = (progress) => progress > 0 && progress < 1;
  expect(slow.eventsOf("job-progress").some((event) => between(event.reduceProgress))).toBe(true);
});

test("a held worker that computes and reports progress is not taken for a stuck one", async () => {
  const run = await runWith(
    {},
    {
      source: job({ map: "for (const end = Date.now() + 3000; Date.now() < end; ) context.progress();" }),
      files: { "input/a": "a" },
      args: [slowMotion(4), "-Dmapreduce.job.reduces=0"],
      pool: { stallSeconds: 1 },
    },
  );
  expect(run.problems).toEqual([]);
  expect(run.state).toBe("succeeded");
});

test("killed maps and reduces are tried again, and only the survivors count", async () => {
  const run = await runWith(
    { m0_0: ["kill"], r0_0: ["kill"] },
    { args: [slowMotion(1), "-Dmapreduce.map.speculative=false"] },
  );
  expect(run.decisions).toEqual(["retry m0_0", "keep-survivor m0_1", "retry r0_0", "keep-survivor r0_1"]);
  expect(run.states).toMatchObject({ m0_0: "failed", m0_1: "succeeded", r0_0: "failed", r0_1: "succeeded" });
  expect(await readFiles(run.hdfs, "output")).toEqual(COUNTS);
  expect(run.counters["Map-Reduce Framework"]["Map input records"]).toBe(501);
  expect(await leftovers(run)).toEqual({ ...NOTHING, hasOutput: true });
});

test("the job fails when a task has been killed maxattempts times", async () => {
  const run = await runWith(
    { r0_0: ["kill"], r0_1: ["kill"] },
    { args: [slowMotion(1), "-Dmapreduce.reduce.maxattempts=2"] },
  );
  expect(run.decisions.slice(-2)).toEqual(["retry r0_0", "give-up r0_1"]);
  expect(run.problems).toMatchObject([{ id: "worker-died", details: { attempts: 2 } }]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

test("a slowed map is overtaken by a speculative attempt, even on one core", async () => {
  const run = await runWith({ m0_0: ["slow"] }, { pool: { cores: 1 } });
  expect(run.decisions).toEqual(["watch m0_0", "speculate m0_1 m0_0", "keep-first m0_1 m0_0"]);
  expect(run.states).toMatchObject({ m0_0: "killed", m0_1: "succeeded" });
  expect(await readFiles(run.hdfs, "output")).toEqual(COUNTS);
  expect(await leftovers(run)).toEqual({ ...NOTHING, hasOutput: true });
});

test("when the speculative attempt is killed, the task goes on with the other", async () => {
  const faults = new Faults();
  const run = await runProgram({
    source: job(),
    files,
    args: [slowMotion(1)],
    faults,
    onEvent(event) {
      const later = (fault, attemptId) => queueMicrotask(() => faults.cause(fault, attemptId));
      if (event.type === "attempt-started" && short(event.attemptId) === "m0_0")
        later("slow", event.attemptId);
      if (event.decision === "speculate") later("kill", event.attemptId);
      if (event.decision === "rely-on-other") later("kill", event.otherAttemptId);
    },
  });
  expect(run.eventsOf("decision").map((event) => event.decision)).toEqual([
    "watch",
    "speculate",
    "rely-on-other",
    "retry",
    "keep-survivor",
  ]);
  expect(await readFiles(run.hdfs, "output")).toEqual(COUNTS);
});

test("it is said when no speculative attempt will come", async () => {
  const run = await runWith(
    { m0_0: ["slow", "kill"], r0_0: ["slow", "kill"] },
    { args: [slowMotion(1), "-Dmapreduce.map.speculative=false"] },
  );
  expect(run.decisions.filter((decision) => decision.startsWith("wait"))).toEqual([
    "wait-speculation-off m0_0",
    "wait-alone r0_0",
  ]);
});

test("a task of a job at full speed can be slowed too", async () => {
  const run = await runWith(
    { m0_0: ["slow"] },
    { files: { "input/a": "a", "input/b": "b" }, args: [NOT_UBER] },
  );
  expect(run.states).toMatchObject({ m0_0: "killed", m0_1: "succeeded" });
});

test("a run that nobody watches ignores slow motion", async () => {
  const run = await runProgram({ source: job(), files, args: [slowMotion(60)] });
  expect(run.eventsOf("job-started")[0].uber).toBe(true);
});

test.each(["61", "-1", "slowly"])("slow motion of %s seconds is refused", async (seconds) => {
  const run = await runWith({}, { args: [slowMotion(seconds)] });
  expect(run.problems).toHaveLength(1);
  expect(run.problems[0].message).toContain("howdah.slow-motion.seconds");
  expect(run.eventsOf("job-started")).toEqual([]);
});
