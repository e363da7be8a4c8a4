import { type Crew, type PoolOptions, SandboxPool, WorkerGone } from "@howdah/sandbox";
import type { DailyQuotas } from "./daily-quotas.ts";

/** CPU time is stored in amounts of at least this, and when the work ends. */
const BOOKING_MS = 1000;

/** Charges all sandboxed work, be it a run, a preview, a replay or a filter, to the student who is named for it. */
export class MeteredPool extends SandboxPool {
  constructor(
    options: PoolOptions,
    private readonly quotas: DailyQuotas,
  ) {
    super(options);
  }

  override async admit(request: Parameters<SandboxPool["admit"]>[0]): Promise<Crew> {
    let unbookedMs = 0;
    const book = (): WorkerGone | undefined => {
      try {
        const minutes = this.quotas.spendCpu(request.user, unbookedMs);
        unbookedMs = 0;
        return minutes === undefined ? undefined : new WorkerGone({ kind: "cpu-quota", minutes });
      } catch (error) {
        // The watchdog calls this, and must go on even when the disk is full.
        process.emitWarning(`Could not count CPU time: ${(error as Error).message}`);
        return undefined;
      }
    };
    const refusal = book();
    if (refusal) throw refusal;
    const crew = await super.admit({
      ...request,
      charge(milliseconds) {
        unbookedMs += milliseconds;
        return unbookedMs < BOOKING_MS ? undefined : book();
      },
    });
    crew.signal.addEventListener("abort", () => unbookedMs > 0 && book());
    return crew;
  }
}
