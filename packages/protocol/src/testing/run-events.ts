import type { Problem } from "../problem.ts";
import type { RunEvent, RunEventOf } from "../run-event.ts";

const jobId = "job_7_0001";
const attemptId = "attempt_7_0001_m_000000_0";

const defaults: { [Type in RunEvent["type"]]: Omit<RunEventOf<Type>, "type" | "atMs"> } = {
  queued: { position: 1 },
  started: {},
  output: { stream: "stdout", text: "hello\n" },
  problem: { problem: aProblem() },
  "job-started": {
    jobId,
    name: "word count",
    location: "built-in",
    inputPaths: ["/user/ada/input"],
    outputPath: "/user/ada/output",
    maps: 2,
    reduces: 1,
    uber: false,
    verbose: true,
    configuration: {},
  },
  "attempt-started": { jobId, attemptId, kind: "map", task: 0, worker: 0, speculative: false },
  "job-progress": { jobId, mapProgress: 0, reduceProgress: 0, running: [] },
  "attempt-ended": { jobId, attemptId, state: "succeeded", status: "", counters: {} },
  "job-ended": { jobId, state: "succeeded", counters: {}, outputFiles: [] },
  ended: { state: "succeeded", exitCode: 0 },
};

/** An event of run 7's first job, with plain values wherever `fields` gives none. */
export function anEvent<Type extends RunEvent["type"]>(
  type: Type,
  fields: Partial<RunEventOf<Type>> = {},
): RunEvent {
  return { type, atMs: 0, ...defaults[type], ...fields } as RunEvent;
}

export function aProblem(fields: Partial<Problem> = {}): Problem {
  return { id: "program-error", errorName: "Error", message: "boom", details: {}, stack: [], ...fields };
}
