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
  constructor(
    private readonly events: RunEvents,
    private readonly signal: AbortSignal,
  ) {}

  /** `work` must be safe to do twice. */
  async insist<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let failures = 0; ; failures++) {
      try {
        const result = await work();
        if (failures > 0) this.events.print("stderr", "The cluster answers again.\n");
        return result;
      } catch (error) {
        if (!isAway(error)) throw error;
        if (failures === 0) this.events.print("stderr", `${error.message} Howdah keeps trying.\n`);
      }
      const delayMs = Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** failures);
      await setTimeout(delayMs, undefined, { signal: this.signal });
    }
  }
}
