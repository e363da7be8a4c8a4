import { type ConsoleText, consoleTextOf, type Reported } from "@howdah/protocol/console-lines";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { Decision, EndState, RunEvent, RunEventOf } from "@howdah/protocol/run-event";
import type { RunBatch, RunState } from "@howdah/protocol/runs";
import { type AttemptView, type JobView, startedAttempt, startedJob } from "./job-view.ts";
import { appendToLog, emptyLog, type Log } from "./log.ts";

const AFTER_SLOWING: Decision[] = ["watch", "wait-alone", "wait-speculation-off", "wait-speculated"];

/** All that is known of a run, from its events so far. */
export interface RunView {
  readonly lastNumber: number;
  readonly state: RunState;
  readonly queuePosition?: number;
  readonly startedAtMs?: number;
  readonly endedAtMs?: number;
  readonly exitCode?: number;
  readonly jobs: ReadonlyMap<string, JobView>;
  readonly problems: readonly RunEventOf<"problem">[];
  readonly advice: readonly Advice[];
  readonly log: Log;
  readonly reported: Reported;
}

export const emptyRunView: RunView = {
  lastNumber: 0,
  state: "queued",
  jobs: new Map(),
  problems: [],
  advice: [],
  log: emptyLog,
  reported: {},
};

/** Leaves `view` as it was. Collections are copied once a batch, since a job may have 10,000 tasks. */
export function applyBatch(view: RunView, { lastNumber, events }: RunBatch): RunView {
  const draft = new Draft(view);
  for (const event of events) draft.apply(event);
  return draft.finish(lastNumber);
}

class Draft {
  private run: RunView;
  private readonly jobs: Map<string, JobView>;
  private readonly copiedAttempts = new Map<string, Map<string, AttemptView>>();
  private readonly texts: ConsoleText[] = [];

  constructor(view: RunView) {
    this.jobs = new Map(view.jobs);
    this.run = view;
  }

  apply(event: RunEvent): void {
    const [reported, text] = consoleTextOf(this.run.reported, event);
    if (reported !== this.run.reported) this.changeRun({ reported });
    if (text) this.texts.push(text);
    if ("jobId" in event && event.jobId) this.changeJob(event.jobId, { latestAtMs: event.atMs });

    switch (event.type) {
      case "queued":
        this.changeRun({ queuePosition: event.position });
        break;
      case "started":
        this.changeRun({ state: "running", queuePosition: undefined, startedAtMs: event.atMs });
        break;
      case "output":
        break;
      case "problem":
        this.changeRun({ problems: [...this.run.problems, event] });
        this.texts.push({ source: "stderr", text: `${event.problem.errorName}: ${event.problem.message}\n` });
        break;
      case "advice":
        this.changeRun({ advice: [...this.run.advice, event.advice] });
        break;
      case "job-started":
        this.jobs.set(event.jobId, startedJob(event));
        break;
      case "attempt-started":
        this.attemptsOf(event.jobId).set(event.attemptId, startedAttempt(event));
        break;
      case "job-progress":
        this.changeJob(event.jobId, { mapProgress: event.mapProgress, reduceProgress: event.reduceProgress });
        for (const { attemptId, ...change } of event.running)
          this.changeAttempt(event.jobId, attemptId, change);
        break;
      case "attempt-ended": {
        const { state, status, counters, atMs } = event;
        const done = state === "succeeded" ? { progress: 1 } : {};
        this.changeAttempt(event.jobId, event.attemptId, {
          state,
          status,
          counters,
          endedAtMs: atMs,
          ...done,
        });
        break;
      }
      case "decision":
        this.changeJob(event.jobId, { decisions: [...(this.jobs.get(event.jobId)?.decisions ?? []), event] });
        if (AFTER_SLOWING.includes(event.decision))
          this.changeAttempt(event.jobId, event.attemptId, { isSlowed: true });
        break;
      case "job-ended":
        this.changeJob(event.jobId, { counters: event.counters, outputFiles: event.outputFiles });
        this.endJob(event.jobId, event.state, event.atMs);
        break;
      case "ended":
        this.changeRun({
          state: event.state,
          queuePosition: undefined,
          endedAtMs: event.atMs,
          exitCode: event.exitCode,
        });
        // After a crash, this page may know of a job that the server never stored.
        for (const job of this.jobs.values()) {
          if (job.state === "running") this.endJob(job.jobId, "failed", event.atMs);
        }
        break;
      default:
        event satisfies never;
    }
  }

  finish(lastNumber: number): RunView {
    this.fileTaskLogs();
    return { ...this.run, lastNumber, jobs: this.jobs, log: appendToLog(this.run.log, this.texts) };
  }

  private fileTaskLogs(): void {
    const textsByAttempt = new Map<string, ConsoleText[]>();
    for (const text of this.texts) {
      if (text.attemptId === undefined) continue;
      const texts = textsByAttempt.get(text.attemptId) ?? [];
      textsByAttempt.set(text.attemptId, texts);
      texts.push(text);
    }
    for (const [attemptId, texts] of textsByAttempt) {
      const jobId = jobIdOf(attemptId);
      const log = this.jobs.get(jobId)?.attempts.get(attemptId)?.log;
      if (log) this.changeAttempt(jobId, attemptId, { log: appendToLog(log, texts) });
    }
  }

  private endJob(jobId: string, state: EndState, endedAtMs: number): void {
    const job = this.jobs.get(jobId);
    if (!job) return;
    const done = state === "succeeded" ? { mapProgress: 1, reduceProgress: job.reduces > 0 ? 1 : 0 } : {};
    this.changeJob(jobId, { state, endedAtMs, ...done });
    for (const attempt of job.attempts.values()) {
      if (attempt.state === "running")
        this.changeAttempt(jobId, attempt.attemptId, { state: "killed", endedAtMs });
    }
  }

  private changeRun(change: Partial<RunView>): void {
    this.run = { ...this.run, ...change };
  }

  private changeJob(jobId: string, change: Partial<JobView>): void {
    const job = this.jobs.get(jobId);
    if (job) this.jobs.set(jobId, { ...job, ...change });
  }

  private changeAttempt(jobId: string, attemptId: string, change: Partial<AttemptView>): void {
    const attempts = this.attemptsOf(jobId);
    const attempt = attempts.get(attemptId);
    if (attempt) attempts.set(attemptId, { ...attempt, ...change });
  }

  private attemptsOf(jobId: string): Map<string, AttemptView> {
    let attempts = this.copiedAttempts.get(jobId);
    if (!attempts) {
      attempts = new Map(this.jobs.get(jobId)?.attempts);
      this.copiedAttempts.set(jobId, attempts);
      this.changeJob(jobId, { attempts });
    }
    return attempts;
  }
}

/** 7 for `job_7_0001`. */
export function runIdOf(jobId: string): number | undefined {
  const found = /^job_([1-9]\d{0,14})_\d+$/.exec(jobId);
  return found ? Number(found[1]) : undefined;
}

/** `job_7_0001` for `attempt_7_0001_m_000003_0`. */
export function jobIdOf(attemptId: string): string {
  return ["job", ...attemptId.split("_").slice(1, -3)].join("_");
}

export function taskOf(attemptId: string): { kind: "map" | "reduce"; index: number } {
  const [letter, index] = attemptId.split("_").slice(-3);
  return { kind: letter === "m" ? "map" : "reduce", index: Number(index) };
}
