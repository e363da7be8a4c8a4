import type { LentFile } from "../lent-files.ts";
import type { Greeting } from "../orders.ts";
import type { Worker } from "./worker.ts";
import { WorkerGone } from "./worker-gone.ts";

export interface CrewBudget {
  /** Of all the run's processes together. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly signal?: AbortSignal | undefined;
  /** Is told of CPU time as it is used, and may give a reason to end the run. The last comes before the crew's signal. */
  readonly charge?: (milliseconds: number) => WorkerGone | undefined;
}

interface Supply {
  take(onCpuTime: (milliseconds: number) => void, files?: readonly LentFile[]): Worker;
  untoldCpuMs(worker: Worker): number;
  hasRoom(): boolean;
  /** The run's processes have used more CPU time, and this much in all. */
  onBusy(cpuMs: number): void;
  release(): void;
}

/** The processes of one run. */
export class Crew {
  /** Set while the host keeps its workers waiting, so that they take no core from other runs. */
  isHeld = false;
  private readonly workers = new Set<Worker>();
  private readonly wallTimer: NodeJS.Timeout;
  private readonly ending = new AbortController();
  private closed: Promise<void> | undefined;
  private cpuMs = 0;
  private hasLowPriority = false;
  private isPaused = false;

  constructor(
    private readonly budget: CrewBudget,
    private readonly supply: Supply,
  ) {
    const seconds = budget.wallSeconds;
    this.wallTimer = setTimeout(
      () => this.end(new WorkerGone({ kind: "time-limit", seconds })),
      seconds * 1000,
    );
    if (budget.signal?.aborted) this.end();
    budget.signal?.addEventListener("abort", () => this.end(), { signal: this.signal });
  }

  /** Aborts, with a WorkerGone, when the run is stopped, closed or out of time. */
  get signal(): AbortSignal {
    return this.ending.signal;
  }

  get living(): Worker[] {
    return [...this.workers].filter((worker) => worker.isAlive);
  }

  /** Whether the host can afford another process for a run that could do without. */
  get mayGrow(): boolean {
    return !this.isPaused && this.supply.hasRoom();
  }

  /** A fresh process with the program loaded. */
  start(greeting: Greeting, code: string, files?: readonly LentFile[]): Worker {
    this.signal.throwIfAborted();
    const worker = this.supply.take((milliseconds) => this.spend(milliseconds), files);
    this.workers.add(worker);
    void worker.exited.then(() => this.workers.delete(worker));
    if (this.hasLowPriority) worker.lowerPriority();
    if (this.isPaused) worker.setPaused(true);
    void worker.send(greeting, [Buffer.from(code)]);
    return worker;
  }

  /** Ends a worker before the run does, and charges for its last moments too. */
  dismiss(worker: Worker): void {
    const untoldMs = worker.isAlive ? this.supply.untoldCpuMs(worker) : 0;
    worker.kill();
    if (untoldMs > 0) this.spend(untoldMs);
  }

  lowerPriority(): void {
    if (this.hasLowPriority) return;
    this.hasLowPriority = true;
    for (const worker of this.workers) worker.lowerPriority();
  }

  /** Only a crew of low priority is ever paused. */
  giveWayToRush(pauses: boolean): void {
    if (!this.hasLowPriority || this.isPaused === pauses) return;
    this.isPaused = pauses;
    for (const worker of this.workers) worker.setPaused(pauses);
  }

  /** Kills the processes, and settles when they are gone. */
  close(): Promise<void> {
    this.end();
    this.closed ??= Promise.all([...this.workers].map((worker) => worker.exited)).then(() =>
      this.supply.release(),
    );
    return this.closed;
  }

  private spend(milliseconds: number): void {
    const seconds = this.budget.cpuSeconds;
    this.cpuMs += milliseconds;
    if (milliseconds > 0) this.supply.onBusy(this.cpuMs);
    const refusal = this.budget.charge?.(milliseconds);
    if (refusal) this.end(refusal);
    else if (this.cpuMs > seconds * 1000) this.end(new WorkerGone({ kind: "time-limit", seconds }));
  }

  private end(gone = new WorkerGone({ kind: "stopped" })): void {
    clearTimeout(this.wallTimer);
    if (!this.signal.aborted)
      for (const worker of this.living) this.budget.charge?.(this.supply.untoldCpuMs(worker));
    this.ending.abort(gone);
    for (const worker of this.workers) worker.kill(gone);
  }
}
