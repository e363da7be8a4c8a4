import { setTimeout } from "node:timers/promises";
import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import type { RunEvents } from "../run/run-events.ts";

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 10_000;

/** A gateway in front of a service that is away answers with one of these. */
function isAway(error: unknown): error is ClusterError {
  return (
    error instanceof ClusterError && (error.isPassing || ("status" in error && Number(error.status) > 501))
  );
}

/** A job goes on while the network or a service is away, so its watcher waits for them and says so. */
export class Patience {
  /** Shared by work that waits side by side, so that it is said once. */
  private isWaiting = false;

  constructor(
    private readonly events: RunEvents,
    private readonly signal: AbortSignal,
  ) {}

  /** `work` must be safe to do twice. */
  async insist<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let failures = 0; ; failures++) {
      try {
        const result = await work();
        this.tell(false, "The cluster answers again.");
        return result;
      } catch (error) {
        if (!isAway(error)) throw error;
        this.tell(true, `${error.message} Howdah keeps trying.`);
      }
      const delayMs = Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** failures);
      await setTimeout(delayMs, undefined, { signal: this.signal });
    }
  }

  private tell(isWaiting: boolean, news: string): void {
    if (isWaiting !== this.isWaiting) this.events.print("stderr", `${news}\n`);
    this.isWaiting = isWaiting;
  }
}
