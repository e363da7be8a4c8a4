import { Property } from "@howdah/hadoop/conf/properties";
import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import type { Fault } from "@howdah/protocol/failures";
import type { Decision, EndState } from "@howdah/protocol/run-event";
import { WorkerGone } from "@howdah/sandbox";
import { counterReport } from "../counter-report.ts";
import { inputRecordCount } from "../replay/task-count.ts";
import { ProblemError, problemOf } from "../run/problems.ts";
import { Attempt, type JobResources } from "./attempt.ts";
import type { Lane, Lanes } from "./lanes.ts";
import { attemptLengthMs } from "./slow-motion.ts";
import { estimateRemainingMs, Pace } from "./speculation.ts";
import type { Task } from "./task.ts";
import { Throttle } from "./throttle.ts";

export const MAX_ATTEMPTS = 20;
/** The rest of a slowed attempt takes the longer of these: enough for a speculative one to overtake it. */
const SLOWED_MS = 30_000;
const SLOWED_LENGTHS = 4;

interface TaskState {
  readonly task: Task;
  attempts: number;
  deaths: number;
  hasSpeculated: boolean;
  isDone: boolean;
}

interface Running {
  readonly state: TaskState;
  readonly attempt: Attempt;
  readonly startedAtMs: number;
  isSlowed?: boolean;
}

/** The attempt that counts for its task. */
export interface Winner {
  readonly attempt: Attempt;
  readonly counters: readonly CounterRow[];
}

/** Runs all maps, or all reduces, of a job: with retries after a worker's death, and with speculation. */
export class Phase {
  readonly running = new Set<Running>();
  private readonly waiting: TaskState[];
  private readonly pace = new Pace();
  private readonly maxAttempts: number;
  private readonly speculates: boolean;
  private readonly taskCount: number;
  /** 0 unless the job runs in slow motion. */
  private readonly attemptLengthMs: number;
  private doneCount = 0;
  private failure: { readonly error: unknown } | undefined;
  private settle: (() => void) | undefined;

  constructor(
    private readonly job: JobResources,
    private readonly lanes: Lanes,
    tasks: readonly Task[],
    private readonly onWinner: (winner: Winner) => void,
  ) {
    const { conf } = job.plan;
    const isMap = tasks[0]?.kind === "map";
    this.maxAttempts = Math.min(
      MAX_ATTEMPTS,
      conf.getInt(isMap ? Property.mapAttempts : Property.reduceAttempts, 1),
    );
    this.speculates = conf.getBoolean(isMap ? Property.mapSpeculation : Property.reduceSpeculation, true);
    this.taskCount = tasks.length;
    this.attemptLengthMs = attemptLengthMs(job, tasks.length);
    // Reversed, so that taking the next is a pop.
    this.waiting = tasks
      .map((task) => ({ task, attempts: 0, deaths: 0, hasSpeculated: false, isDone: false }))
      .reverse();
  }

  /** From 0 to 1. */
  get progress(): number {
    const partial = new Map<TaskState, number>();
    for (const { state, attempt } of this.running) {
      if (!state.isDone) partial.set(state, Math.max(attempt.progress, partial.get(state) ?? 0));
    }
    const done = [...partial.values()].reduce((sum, progress) => sum + progress, this.doneCount);
    return this.taskCount === 0 ? 1 : done / this.taskCount;
  }

  /** Settles only when no attempt is running. Throws the first failure that is not worth a retry. */
  async run(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.settle = resolve;
      this.dispatch();
    });
    if (this.failure) throw this.failure.error;
  }

  /** Starts what can be started. Called when an attempt ends, and now and then for stragglers. */
  dispatch(): void {
    try {
      for (let state = this.next(); state; state = this.next()) {
        const lane = this.lanes.take();
        if (!lane) break;
        const isSpeculative = state !== this.waiting.at(-1);
        if (isSpeculative) state.hasSpeculated = true;
        else this.waiting.pop();
        void this.attempt(state, lane, isSpeculative).finally(() => this.dispatch());
      }
    } catch (error) {
      this.fail(error);
    }
    if (this.running.size === 0) this.settle?.();
  }

  /** False if that attempt is not running. */
  cause(fault: Fault, attemptId: string): boolean {
    const running = [...this.running].find(({ attempt }) => attempt.id === attemptId);
    if (!running?.attempt.worker.isAlive || running.state.isDone) return false;
    if (fault === "kill")
      running.attempt.worker.kill(new WorkerGone({ kind: "died" }, "killed from the job monitor"));
    else if (!running.isSlowed) this.slowDown(running);
    return true;
  }

  private slowDown(running: Running): void {
    const { attempt, state } = running;
    const lengthMs = Math.max(SLOWED_MS, SLOWED_LENGTHS * this.attemptLengthMs);
    running.isSlowed = true;
    attempt.throttle ??= new Throttle(attempt, lengthMs);
    attempt.throttle.stretch(lengthMs);
    if (!this.speculates) this.tell("wait-speculation-off", running);
    else if (this.taskCount === 1) this.tell("wait-alone", running);
    else this.tell(state.hasSpeculated ? "wait-speculated" : "watch", running);
  }

  private next(): TaskState | undefined {
    if (this.failure) return undefined;
    if (this.waiting.length > 0 || !this.speculates) return this.waiting.at(-1);
    return [...this.running].find((running) => this.needsSpeculation(running))?.state;
  }

  private needsSpeculation({ state, attempt, startedAtMs, isSlowed }: Running): boolean {
    if (state.isDone || state.hasSpeculated || !attempt.worker.isAlive) return false;
    if (!isSlowed && !this.pace.hasTimedRecords) return false;
    const elapsedMs = performance.now() - startedAtMs;
    // A slowed attempt is judged by its pace now, not by how well it began.
    const remainingMs = isSlowed
      ? attempt.throttle!.remainingMs
      : estimateRemainingMs(elapsedMs, attempt.progress);
    // In slow motion, a larger input takes no longer.
    return this.pace.isStraggler(elapsedMs, remainingMs, this.attemptLengthMs ? 0 : state.task.inputBytes);
  }

  private async attempt(state: TaskState, lane: Lane, speculative: boolean): Promise<void> {
    const { task } = state;
    const attempt = new Attempt(this.job, task, state.attempts++, lane.worker, lane.number);
    if (this.attemptLengthMs) attempt.throttle = new Throttle(attempt, this.attemptLengthMs);
    const running = { state, attempt, startedAtMs: performance.now() };
    const { events } = this.job.run;
    const ids = { jobId: `job_${this.job.plan.stamp}`, attemptId: attempt.id };
    const end = (endState: EndState, status: string, counters: readonly CounterRow[] = []): void =>
      events.emit({
        type: "attempt-ended",
        ...ids,
        state: endState,
        status,
        ...(endState === "failed" && this.failure && { failsJob: true }),
        counters: counterReport(counters),
      });
    const split =
      task.kind === "map"
        ? { path: task.split.path, start: task.split.start, length: task.split.length }
        : undefined;

    this.running.add(running);
    events.emit({
      type: "attempt-started",
      ...ids,
      kind: task.kind,
      task: task.index,
      worker: lane.number,
      speculative,
      split,
    });
    if (speculative) this.tell("speculate", running);
    try {
      const { counters, status } = await attempt.run();
      if (state.isDone) throw new WorkerGone({ kind: "stopped" });
      this.win(running, counters);
      end("succeeded", status, counters);
    } catch (error) {
      const isNeeded = !state.isDone && !this.failure && !this.job.run.crew.signal.aborted;
      if (isNeeded) end("failed", this.lose(running, error));
      else end("killed", state.isDone ? "Another attempt finished first." : "The job has ended.");
      if (!state.isDone && !isNeeded) this.fail(error);
      await attempt.outputs.discard().catch((discardError: unknown) => this.fail(discardError));
    } finally {
      this.running.delete(running);
      this.lanes.giveBack(lane);
    }
  }

  private win(running: Running, counters: readonly CounterRow[]): void {
    const { state, attempt, startedAtMs } = running;
    this.onWinner({ attempt, counters });
    state.isDone = true;
    this.doneCount++;
    const records = inputRecordCount(counters, state.task.kind);
    this.pace.addFinished(performance.now() - startedAtMs, state.task.inputBytes, records);
    if (state.attempts === 1) return;
    const rival = this.rivalOf(running);
    this.tell(rival ? "keep-first" : "keep-survivor", running);
    rival?.worker.kill();
  }

  /** Arranges a retry or fails the phase. Gives the reason, for the attempt's status. */
  private lose(running: Running, error: unknown): string {
    const { state, attempt } = running;
    const problem = { ...problemOf(error), attemptId: attempt.id };
    const hasDied = error instanceof WorkerGone && error.reason.kind === "died" && !this.lanes.isUber;
    if (hasDied && ++state.deaths < this.maxAttempts) {
      // Queued again only once every attempt that was started has died.
      const isLast = state.deaths === state.attempts;
      if (isLast) this.waiting.push(state);
      this.tell(isLast ? "retry" : "rely-on-other", running);
    } else if (hasDied) {
      this.tell("give-up", running);
      const message = `The task's worker process died ${state.deaths === 1 ? "once" : `${state.deaths} times`}, which is the limit. ${problem.message}`;
      this.fail(new ProblemError({ ...problem, message, details: { attempts: state.deaths } }), attempt);
    } else this.fail(new ProblemError(problem), attempt);
    return problem.message;
  }

  /** A task speculates once, so it has two living attempts at most. */
  private rivalOf({ state, attempt }: Running): Attempt | undefined {
    return [...this.running].find(
      (other) => other.state === state && other.attempt !== attempt && other.attempt.worker.isAlive,
    )?.attempt;
  }

  private tell(decision: Decision, running: Running): void {
    const rival = this.rivalOf(running);
    this.job.run.events.emit({
      type: "decision",
      jobId: `job_${this.job.plan.stamp}`,
      decision,
      attemptId: running.attempt.id,
      ...(rival && { otherAttemptId: rival.id }),
      deaths: running.state.deaths,
      maxAttempts: this.maxAttempts,
    });
  }

  /** Kills the running attempts, but for one that has already ended by itself. */
  fail(error: unknown, culprit?: Attempt): void {
    this.failure ??= { error };
    for (const { attempt } of this.running) {
      if (attempt !== culprit) attempt.worker.kill();
    }
  }
}
