import { cpuMsNow, type Usage, usageOf } from "./process-usage.ts";
import type { Worker } from "./worker.ts";
import { WorkerGone } from "./worker-gone.ts";

const INTERVAL_MS = 100;
/** About twice what the engine itself needs for a task, so a crowd of ordinary jobs loses none. */
const FAIR_MEGABYTES = 384;

export interface WatchdogLimits {
  /** Resident memory of one worker. V8's own limit misses buffers and Intl. */
  readonly memoryMegabytes: number;
  /** CPU time without progress. Wall time would kill honest jobs on a busy server. */
  readonly stallSeconds: number;
  /** Resident memory of all workers together. */
  readonly totalMemoryMegabytes: number;
  /** While all workers together hold more than this, one may not take more than its fair share. */
  readonly crowdedMegabytes: number;
}

interface Watched {
  readonly onCpuTime: (milliseconds: number) => void;
  cpuMs: number;
  cpuMsAtProgress: number;
  megabytes: number;
}

/** Measures workers from outside, where a program cannot reach, and kills those past a limit. */
export class Watchdog {
  totalMegabytes = 0;
  private readonly watched = new Map<Worker, Watched>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly limits: WatchdogLimits,
    private readonly onMeasured: () => void,
  ) {}

  /** `onCpuTime` is told of the time used since it was last called. */
  watch(worker: Worker, onCpuTime: Watched["onCpuTime"]): void {
    this.watched.set(worker, { onCpuTime, cpuMs: 0, cpuMsAtProgress: 0, megabytes: 0 });
    void worker.exited.then(() => this.watched.delete(worker));
    this.schedule();
  }

  /** The time that a worker has used and `onCpuTime` has not been told of. For a short run that is all of it. */
  untoldCpuMs(worker: Worker): number {
    return Math.max(0, cpuMsNow(worker.processId!) - (this.watched.get(worker)?.cpuMs ?? 0));
  }

  private schedule(): void {
    this.timer ??= setTimeout(async () => {
      await this.measure();
      this.timer = undefined;
      if (this.watched.size > 0) this.schedule();
      else this.totalMegabytes = 0;
      this.onMeasured();
    }, INTERVAL_MS).unref();
  }

  private async measure(): Promise<void> {
    const living = [...this.watched].filter(([worker]) => worker.isAlive);
    const usages = await usageOf(living.map(([worker]) => worker.processId!));
    for (const [worker, state] of living) {
      const usage = usages.get(worker.processId!);
      if (usage) this.judge(worker, state, usage);
    }
    const survivors = living
      .filter(([worker]) => worker.isAlive)
      .sort((a, b) => b[1].megabytes - a[1].megabytes);
    this.totalMegabytes = survivors.reduce((sum, [, state]) => sum + state.megabytes, 0);
    const { totalMemoryMegabytes, crowdedMegabytes } = this.limits;
    for (const [worker, { megabytes }] of survivors) {
      const allowed = megabytes > FAIR_MEGABYTES ? crowdedMegabytes : totalMemoryMegabytes;
      if (this.totalMegabytes <= allowed) break;
      worker.kill(new WorkerGone({ kind: "memory-limit", megabytes: Math.floor(megabytes) }));
      this.totalMegabytes -= megabytes;
    }
  }

  private judge(worker: Worker, state: Watched, { cpuMs, megabytes }: Usage): void {
    const { memoryMegabytes, stallSeconds } = this.limits;
    const usedMs = cpuMs - state.cpuMs;
    state.cpuMs = cpuMs;
    state.onCpuTime(usedMs);
    state.megabytes = megabytes;
    if (worker.hasProgressed) state.cpuMsAtProgress = cpuMs;
    worker.hasProgressed = false;
    if (megabytes > memoryMegabytes) {
      worker.kill(new WorkerGone({ kind: "memory-limit", megabytes: memoryMegabytes }));
    } else if (cpuMs - state.cpuMsAtProgress > stallSeconds * 1000) {
      worker.kill(new WorkerGone({ kind: "no-progress", seconds: stallSeconds }));
    }
  }
}
