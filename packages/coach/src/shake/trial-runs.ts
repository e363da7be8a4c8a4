import type { Variation } from "@howdah/jobs/planning/variation";
import { runInScratch, type ScratchRequest, type ScratchRun } from "./scratch-run.ts";

/** Each takes scratch space, and one of the runs that a user may have at a time. */
const MOST_AT_ONCE = 4;

/** Starts the runs of one shake, and sees that none outlives it. */
export class TrialRuns {
  private readonly closing = new AbortController();
  private readonly signal: AbortSignal;
  private readonly started: Promise<unknown>[] = [];
  private readonly open = new Set<ScratchRun>();

  constructor(private readonly request: ScratchRequest) {
    this.signal = AbortSignal.any([this.closing.signal, request.signal ?? []].flat());
  }

  start(variation?: Variation, cores?: number): Promise<ScratchRun> {
    const run = runInScratch({ ...this.request, signal: this.signal, cores }, variation);
    // A failure is thrown to whoever waits for the run.
    this.started.push(run.then((ended) => this.open.add(ended)).catch(() => {}));
    return run;
  }

  /**
   * Gives a function that gives each variation's run in turn, while the next few go on. They share the cores
   * out: that leaves none idle during a reduce, and fewer workers have to warm up than if each run took all.
   */
  startAhead(variations: readonly Variation[]): () => Promise<ScratchRun> {
    const { cores } = this.request.pool;
    const atOnce = Math.min(cores, MOST_AT_ONCE);
    const later = [...variations];
    const startNext = (count: number): Promise<ScratchRun>[] =>
      later.splice(0, count).map((variation) => this.start(variation, Math.ceil(cores / atOnce)));
    const running = startNext(atOnce);
    return async () => {
      const run = await running.shift()!;
      running.push(...startNext(1));
      return run;
    };
  }

  async release(run: ScratchRun): Promise<void> {
    if (this.open.delete(run)) await run.close();
  }

  /** Stops those that are still going. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.started);
    await Promise.all([...this.open].map((run) => this.release(run)));
  }
}
