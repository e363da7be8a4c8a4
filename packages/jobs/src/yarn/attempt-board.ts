import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import type { Problem, ProblemId } from "@howdah/protocol/problem";
import type { EndState, RunEvent } from "@howdah/protocol/run-event";
import { counterReport } from "../counter-report.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import type { Run } from "../run/run.ts";
import { LOG_CUT } from "../serving/program-log.ts";
import type { HadoopAttempt } from "./application.ts";
import {
  type AttemptPlace,
  attemptEnding,
  placeOfAttempt,
  type Report,
  readStatusLine,
  type Success,
} from "./messages.ts";

/** What of a run a job on a cluster speaks to. A job that was found again has no more of one than this. */
export type Audience = Pick<Run, "events" | "advisor" | "sourceMap" | "taskLogBytes" | "faults">;

interface Shown extends AttemptPlace {
  readonly id: string;
  readonly lane: number;
  hasEnded: boolean;
  progress: number;
  status: string;
}

/** Hadoop tries again after a fault of the cluster's. What the program did would only happen again. */
const WORTH_RETRYING: readonly ProblemId[] = ["worker-died", "internal-error", "cluster-error"];

const taskKey = ({ kind, task }: Omit<AttemptPlace, "number">): string => `${kind}${task}`;

/** Turns what Hadoop and the nodes' reports say of a job's attempts into its events, each told once. */
export class AttemptBoard {
  private readonly jobId: string;
  private readonly shown = new Map<string, Shown>();
  private readonly running = new Set<Shown>();
  /** Any attempt that got to its end has done the whole task. */
  private readonly successes = new Map<string, Success & AttemptPlace>();
  private readonly failures: { place: AttemptPlace; problem: Problem }[] = [];
  /** For each row of the timeline, when its last attempt ended. */
  private readonly lanesFreeAtMs: number[] = [];

  /** `told` are the job's events from before a restart. */
  constructor(
    private readonly plan: JobPlan,
    private readonly audience: Audience,
    told: readonly RunEvent[],
  ) {
    this.jobId = `job_${plan.stamp}`;
    for (const event of told) {
      if (event.type === "attempt-started") this.add(placeOfAttempt(event.attemptId), event.worker);
      if (event.type === "attempt-ended") this.close(this.shown.get(event.attemptId)!, event.atMs);
    }
  }

  get results(): Success[] {
    return [...this.successes.values()];
  }

  /** Why the latest attempt failed, of the tasks that no other attempt has done. */
  get lastFailure(): Problem | undefined {
    return this.failures.findLast(({ place }) => !this.hasSucceeded(place))?.problem;
  }

  get isComplete(): boolean {
    return this.successes.size === this.plan.splits.length + this.plan.taskJob.reducers;
  }

  get runningAttempts(): AttemptPlace[] {
    return [...this.running];
  }

  hasSucceeded(task: Omit<AttemptPlace, "number">): boolean {
    return this.successes.has(taskKey(task));
  }

  isRunning(attemptId: string): boolean {
    return this.shown.get(attemptId)?.hasEnded === false;
  }

  /** Gives the attempt's problem, if it fails the job. */
  takeReport(place: AttemptPlace, { durationMs, printed, outcome }: Report): Problem | undefined {
    const attempt = this.begin(place, durationMs, false);
    if (!attempt.hasEnded) this.print(attempt.id, printed);
    if ("problem" in outcome) {
      const failsJob = !WORTH_RETRYING.includes(outcome.problem.id);
      this.end(attempt, "failed", outcome.problem.message, { failsJob });
      const problem = { ...outcome.problem, attemptId: attempt.id };
      this.failures.push({ place, problem });
      return failsJob ? problem : undefined;
    }
    for (const advice of outcome.advice) this.audience.advisor?.addFromTask(advice, this.audience.sourceMap);
    this.successes.set(taskKey(place), { ...outcome, ...place });
    this.end(attempt, "succeeded", outcome.status, { rows: outcome.counters });
    return undefined;
  }

  /** Hadoop's word on all attempts of one task. Reports that were left before it must have been taken. */
  takeAttempts(attempts: readonly HadoopAttempt[]): void {
    const isLive = ({ state }: HadoopAttempt): boolean => !/^(SUCCEEDED|FAILED|KILLED)$/.test(state);
    const started = attempts
      .filter((attempt) => Number(attempt.startTime) > 0)
      .sort((a, b) => Number(a.startTime) - Number(b.startTime));
    for (const [index, hadoops] of started.entries()) {
      const isSpeculative = started.slice(0, index).some(({ state }) => state === "RUNNING");
      const attempt = this.begin(placeOfAttempt(hadoops.id), Number(hadoops.elapsedTime), isSpeculative);
      if (attempt.hasEnded) continue;
      if (isLive(hadoops)) Object.assign(attempt, readStatusLine(hadoops.status ?? ""));
      else if (hadoops.state !== "SUCCEEDED") this.lose(attempt, hadoops);
    }
  }

  /** Ends the attempts of which no end was heard. */
  endAll(): void {
    for (const attempt of this.running) {
      const reason = this.hasSucceeded(attempt) ? "Another attempt finished first." : "The job has ended.";
      this.end(attempt, "killed", reason);
    }
  }

  tellProgress(): void {
    const done = { map: 0, reduce: 0 };
    for (const { kind } of this.successes.values()) done[kind]++;
    const partial = new Map<string, Shown>();
    for (const attempt of this.running) {
      const best = partial.get(taskKey(attempt))?.progress ?? -1;
      if (!this.hasSucceeded(attempt) && attempt.progress > best) partial.set(taskKey(attempt), attempt);
    }
    for (const { kind, progress } of partial.values()) done[kind] += progress;
    const { splits, taskJob } = this.plan;
    this.audience.events.emit({
      type: "job-progress",
      jobId: this.jobId,
      mapProgress: splits.length === 0 ? 1 : done.map / splits.length,
      reduceProgress: done.reduce / (taskJob.reducers || 1),
      running: [...this.running].map(({ id, progress, status }) => ({ attemptId: id, progress, status })),
    });
  }

  private lose(attempt: Shown, { state, diagnostics }: HadoopAttempt): void {
    const message = withoutStack(diagnostics ?? "") || "Hadoop ended the attempt.";
    this.end(attempt, state === "FAILED" ? "failed" : "killed", message);
    if (state !== "FAILED") return;
    const { id: attemptId } = attempt;
    const problem: Problem = {
      id: "cluster-failed",
      errorName: "IOException",
      message,
      details: {},
      stack: [],
      attemptId,
    };
    this.failures.push({ place: attempt, problem });
  }

  private idOf(place: AttemptPlace): string {
    return `attempt_${this.plan.stamp}_${attemptEnding(place)}`;
  }

  /** The start is counted back from now, because the nodes' clocks need not agree with this one. */
  private begin(place: AttemptPlace, elapsedMs: number, speculative: boolean): Shown {
    const known = this.shown.get(this.idOf(place));
    if (known) return known;
    const atMs = Math.round(Date.now() - elapsedMs);
    const free = this.lanesFreeAtMs.findIndex((freeAtMs) => freeAtMs <= atMs);
    const attempt = this.add(place, free < 0 ? this.lanesFreeAtMs.length : free);
    const { kind, task, id: attemptId, lane: worker } = attempt;
    const whole = kind === "map" ? this.plan.splits[task] : undefined;
    const split = whole && { path: whole.path, start: whole.start, length: whole.length };
    const { jobId, audience } = this;
    audience.events.emit(
      { type: "attempt-started", jobId, attemptId, kind, task, worker, speculative, split },
      atMs,
    );
    return attempt;
  }

  private add(place: AttemptPlace, lane: number): Shown {
    const attempt = { ...place, id: this.idOf(place), lane, hasEnded: false, progress: 0, status: "" };
    this.shown.set(attempt.id, attempt);
    this.running.add(attempt);
    this.lanesFreeAtMs[lane] = Number.POSITIVE_INFINITY;
    return attempt;
  }

  private end(
    attempt: Shown,
    state: EndState,
    status: string,
    { rows = [], failsJob }: { rows?: readonly CounterRow[]; failsJob?: boolean } = {},
  ): void {
    if (attempt.hasEnded) return;
    this.close(attempt, Date.now());
    const { jobId, audience } = this;
    const ending = { state, status, ...(failsJob && { failsJob }), counters: counterReport(rows) };
    audience.events.emit({ type: "attempt-ended", jobId, attemptId: attempt.id, ...ending });
  }

  private close(attempt: Shown, atMs: number): void {
    attempt.hasEnded = true;
    this.running.delete(attempt);
    this.lanesFreeAtMs[attempt.lane] = atMs;
  }

  private print(attemptId: string, printed: Report["printed"]): void {
    const { audience } = this;
    for (const { stream, text } of printed) {
      if (audience.taskLogBytes < 0) return;
      audience.taskLogBytes -= Buffer.byteLength(text);
      if (audience.taskLogBytes < 0) audience.events.print("stderr", LOG_CUT, attemptId);
      else audience.events.print(stream, text, attemptId);
    }
  }
}

const MAX_DIAGNOSTICS_LENGTH = 1500;

/** Hadoop's diagnostics, less Java's stack frames and the lines that it repeats. */
export function withoutStack(diagnostics: string): string {
  const lines = diagnostics
    .split("\n")
    .map((line) => line.replace(/^\[[\d :.-]+\]/, "").trim())
    .filter((line) => line !== "" && !/^(at |\.\.\. \d+ more|Last \d+ bytes of|Error files:)/.test(line));
  return [...new Set(lines)].join("\n").slice(0, MAX_DIAGNOSTICS_LENGTH);
}
