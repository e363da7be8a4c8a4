import type { RunEvent } from "@howdah/protocol/run-event";
import { anEvent, aProblem } from "@howdah/protocol/testing/run-events";
import { expect, test } from "vitest";
import { consolePrinter } from "./console-text.ts";

function print(...events: RunEvent[]) {
  const printed = { stdout: "", stderr: "" };
  for (const shown of events.map(consolePrinter())) if (shown) printed[shown.stream] += shown.text;
  return printed;
}

function progressLines(...events: RunEvent[]) {
  return print(...events).stderr.match(/^ map .*/gm);
}

const counters = {
  "Map-Reduce Framework": { "Map input records": 2, "Map output records": 15 },
  Counters: { INPUT_WORDS: 15 },
};

test("a job is reported in Hadoop's words, on stderr", () => {
  expect(
    print(
      anEvent("job-started"),
      anEvent("job-progress", { mapProgress: 1 }),
      anEvent("job-ended", { counters }),
    ),
  ).toEqual({
    stdout: "",
    stderr: `Submitted to location: built-in
number of splits:2
Running job: job_7_0001
Job job_7_0001 running in uber mode : false
 map 0% reduce 0%
 map 100% reduce 0%
 map 100% reduce 100%
Job job_7_0001 completed successfully
Counters: 3
\tMap-Reduce Framework
\t\tMap input records=2
\t\tMap output records=15
\tCounters
\t\tINPUT_WORDS=15
`,
  });
});

test("progress is printed at most once a second, and says 100% only when done", () => {
  expect(
    progressLines(
      anEvent("job-started"),
      anEvent("job-progress", { atMs: 500, mapProgress: 0.1 }),
      anEvent("job-progress", { atMs: 1000, mapProgress: 0.29 }),
      anEvent("job-progress", { atMs: 2000, mapProgress: 0.999 }),
      anEvent("job-progress", { atMs: 2001, mapProgress: 1 }),
      anEvent("job-progress", { atMs: 4000, mapProgress: 1 }),
    ),
  ).toEqual([" map 0% reduce 0%", " map 29% reduce 0%", " map 99% reduce 0%", " map 100% reduce 0%"]);
});

test("a map-only job ends at reduce 0%", () => {
  expect(progressLines(anEvent("job-started", { reduces: 0 }), anEvent("job-ended"))).toEqual([
    " map 0% reduce 0%",
    " map 100% reduce 0%",
  ]);
});

test("a job that is not verbose speaks only if it does not succeed", () => {
  const quiet = [anEvent("job-started", { verbose: false }), anEvent("job-progress", { mapProgress: 1 })];
  expect(print(...quiet, anEvent("job-ended", { counters })).stderr).toBe("");
  expect(print(...quiet, anEvent("job-ended", { counters, state: "killed" })).stderr).toBe(
    "Job job_7_0001 failed with state KILLED\n",
  );
});

test("only main's standard output goes to stdout; each of a task's lines is labelled", () => {
  expect(
    print(
      anEvent("output", { text: "answer\n" }),
      anEvent("output", { text: "warning\n", stream: "stderr" }),
      anEvent("output", { text: "one\n\n$& two\n", attemptId: "attempt_7_0001_r_000002_1" }),
    ),
  ).toEqual({
    stdout: "answer\n",
    stderr: "warning\n[r_000002_1] one\n[r_000002_1] \n[r_000002_1] $& two\n",
  });
});

test("a failed attempt is reported, and one that lost a race is not", () => {
  expect(
    print(
      anEvent("attempt-ended", { state: "killed", status: "Another attempt finished first" }),
      anEvent("attempt-ended", { state: "failed", status: "The worker died" }),
    ).stderr,
  ).toBe("Task Id : attempt_7_0001_m_000000_0, Status : FAILED\nThe worker died\n");
});

test("a problem names the line, the task and the record", () => {
  const problem = aProblem({
    errorName: "TypeError",
    stack: [
      { file: "lib/parse.ts", line: 3, column: 9, functionName: "parse" },
      { file: "Max.ts", line: 12, column: 5 },
    ],
    attemptId: "attempt_7_0001_m_000001_0",
    input: { path: "/user/ada/input/1901", offset: 135, record: "a\tb " },
  });
  expect(print(anEvent("problem", { problem })).stderr).toBe(`TypeError: boom
\tat parse (lib/parse.ts:3:9)
\tat Max.ts:12:5
\ttask: attempt_7_0001_m_000001_0
\tinput: /user/ada/input/1901, offset 135
\trecord: "a\\tb "
`);
});

test("a reducer's problem names the key, even an empty one", () => {
  expect(print(anEvent("problem", { problem: aProblem({ key: "" }) })).stderr).toBe(
    'Error: boom\n\tkey: ""\n',
  );
});
