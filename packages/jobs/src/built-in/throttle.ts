import { setTimeout } from "node:timers/promises";
import type { Worker } from "@howdah/sandbox";

/** Shorter than the watchdog's round, so that it never takes a held worker for a stuck one. */
const TICK_MS = 50;
/** An attempt that has read all its input can still be slowed. */
const LATEST_START = 0.99;

interface Throttled {
  readonly worker: Worker;
  progress: number;
}

/**
 * Keeps an attempt from getting on faster than a clock. The host simply stops serving it, so its
 * worker sleeps at its next read, and its end is not accepted before the time is up.
 */
export class Throttle {
  private startMs = performance.now();
  private startProgress = 0;

  constructor(
    private readonly attempt: Throttled,
    private lengthMs: number,
  ) {}

  get remainingMs(): number {
    return this.startMs + this.lengthMs - performance.now();
  }

  /** Spreads what is left of the attempt over `lengthMs` from now. */
  stretch(lengthMs: number): void {
    this.startMs = performance.now();
    this.startProgress = Math.min(this.attempt.progress, LATEST_START);
    this.lengthMs = lengthMs;
  }

  /** Settles when the attempt may be as far as `progress`. Throws WorkerGone if its worker ends first. */
  async reach(progress: number): Promise<void> {
    const { attempt } = this;
    while (this.allowed < progress && attempt.worker.isAlive) {
      attempt.progress = this.allowed;
      attempt.worker.hasProgressed = true;
      await setTimeout(TICK_MS);
    }
    if (attempt.worker.gone) throw attempt.worker.gone;
  }

  private get allowed(): number {
    return 1 - (1 - this.startProgress) * (this.remainingMs / this.lengthMs);
  }
}
