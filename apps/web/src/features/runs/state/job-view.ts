import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { Counters, RunEventOf } from "@howdah/protocol/run-event";
import type { JobState } from "@howdah/protocol/runs";
import { emptyLog, type Log } from "./log.ts";

interface Lifetime {
  readonly state: JobState;
  readonly startedAtMs: number;
  readonly endedAtMs?: number;
}

export interface AttemptView extends Omit<RunEventOf<"attempt-started">, "type" | "atMs">, Lifetime {
  readonly progress: number;
  readonly status: string;
  readonly counters: Counters;
  readonly log: Log;
  readonly isSlowed?: boolean;
}

export interface JobView extends Omit<RunEventOf<"job-started">, "type" | "atMs">, Lifetime {
  /** The server's time when the job was last heard of. The browser's own clock may differ. */
  readonly latestAtMs: number;
  readonly mapProgress: number;
  readonly reduceProgress: number;
  readonly counters: Counters;
  readonly outputFiles: RunEventOf<"job-ended">["outputFiles"];
  /** In the order in which they started. */
  readonly attempts: ReadonlyMap<string, AttemptView>;
  readonly decisions: readonly RunEventOf<"decision">[];
}

export function startedJob({ type, atMs, ...job }: RunEventOf<"job-started">): JobView {
  return {
    ...job,
    state: "running",
    startedAtMs: atMs,
    latestAtMs: atMs,
    mapProgress: 0,
    reduceProgress: 0,
    counters: {},
    outputFiles: [],
    attempts: new Map(),
    decisions: [],
  };
}

export function startedAttempt({ type, atMs, ...attempt }: RunEventOf<"attempt-started">): AttemptView {
  return {
    ...attempt,
    state: "running",
    startedAtMs: atMs,
    progress: 0,
    status: "",
    counters: {},
    log: emptyLog,
  };
}

/** Until the job reports its own counters, the sum over the attempts that have succeeded. */
export function countersOf(job: JobView): Counters {
  if (Object.keys(job.counters).length > 0) return job.counters;
  // Maps, because a program chooses these names and may choose `constructor`.
  const groups = new Map<string, Map<string, number>>();
  for (const attempt of job.attempts.values()) {
    if (attempt.state !== "succeeded") continue;
    for (const [group, values] of Object.entries(attempt.counters)) {
      const sums = groups.get(group) ?? new Map<string, number>();
      groups.set(group, sums);
      for (const [name, value] of Object.entries(values)) sums.set(name, (sums.get(name) ?? 0) + value);
    }
  }
  return Object.fromEntries([...groups].map(([group, sums]) => [group, Object.fromEntries(sums)]));
}

export interface ReducerLoad {
  readonly task: number;
  readonly groups: number;
  readonly inputRecords: number;
  readonly outputRecords: number;
}

/** What each finished reducer read and wrote, in task order. */
export function reducerLoads(job: JobView): ReducerLoad[] {
  return [...job.attempts.values()]
    .filter((attempt) => attempt.kind === "reduce" && attempt.state === "succeeded")
    .map(({ task, counters }) => {
      const framework = counters["Map-Reduce Framework"] ?? {};
      return {
        task,
        groups: framework["Reduce input groups"] ?? 0,
        inputRecords: framework["Reduce input records"] ?? 0,
        outputRecords: framework["Reduce output records"] ?? 0,
      };
    })
    .sort((a, b) => a.task - b.task);
}

/** Maps before reduces, then by task; a task's attempts stay in the order in which they started. */
export function attemptsByTask(job: JobView): AttemptView[] {
  return [...job.attempts.values()].sort(
    (a, b) => Number(a.kind === "reduce") - Number(b.kind === "reduce") || a.task - b.task,
  );
}

/** Only the built-in location keeps what a replay needs. */
export function hasDataFlow({ state, location }: Pick<JobView, "state" | "location">): boolean {
  return state === "succeeded" && location === BUILT_IN_LOCATION;
}
