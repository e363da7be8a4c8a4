/** Below this, a second attempt costs more than it can save. */
const MIN_ELAPSED_MS = 1000;
/** How many times the usual time an attempt must have taken. */
const SLOWNESS = 2;

export function estimateRemainingMs(elapsedMs: number, progress: number): number {
  // One that has read everything and still has not ended gives no estimate, so it counts as stuck.
  return progress > 0 && progress < 1 ? (elapsedMs * (1 - progress)) / progress : elapsedMs;
}

/** Tells a straggler from a task that is slow because its input is large. */
export class Pace {
  /** Tasks without records, such as the splits inside one long line, say nothing of how long work takes. */
  hasTimedRecords = false;
  private tasks = 0;
  private elapsedMs = 0;
  private inputBytes = 0;

  addFinished(elapsedMs: number, inputBytes: number, records: number): void {
    this.hasTimedRecords ||= records > 0;
    this.tasks++;
    this.elapsedMs += elapsedMs;
    this.inputBytes += inputBytes;
  }

  /** Whether a new attempt, at the pace of the finished tasks, would end before this one. */
  isStraggler(elapsedMs: number, remainingMs: number, inputBytes: number): boolean {
    if (this.tasks === 0) return false;
    const usualMs = this.elapsedMs * Math.max(1 / this.tasks, inputBytes / Math.max(1, this.inputBytes));
    return elapsedMs > Math.max(MIN_ELAPSED_MS, SLOWNESS * usualMs) && remainingMs > usualMs;
  }
}
