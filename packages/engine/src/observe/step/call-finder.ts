import type { TaskScope } from "../../task/task-scope.ts";
import { WatchedValues } from "../watched-values.ts";
import { type CallName, CallWatcher, isSameCall, type WatchedCall } from "./call-watcher.ts";
import { listening } from "./step-hooks.ts";

const STEPS_PER_CLOCK_READING = 1024;

const { now } = Date;

export interface FindProbe {
  readonly kind: "find-call";
  readonly records?: number | undefined;
  readonly sites: readonly number[] | "all";
  /** Sites count only after this step. "job" is for a job that comes before the one with that step. */
  readonly after?: { readonly call: CallName; readonly step: number } | "job" | undefined;
  readonly stuckSeconds: number;
}

export interface FoundCall extends CallName {
  readonly reason: "reached" | "failed" | "stuck";
  /** How many steps the call had taken. */
  readonly step: number;
}

/** Runs a task as far as its first call that reaches one of some sites, fails or is stuck. It only counts steps. */
export class CallFinder extends CallWatcher {
  private readonly sites: ReadonlySet<number> | undefined;
  private isLooking = false;
  private found: FoundCall | undefined;

  constructor(private readonly probe: FindProbe) {
    super(probe.records);
    this.sites = probe.sites === "all" ? undefined : new Set(probe.sites);
  }

  override begin(scope: TaskScope): void {
    super.begin(scope);
    const { after } = this.probe;
    if (after === "job") return;
    const { kind, index } = scope.task;
    const afterKind = after?.call.stage === "reduce" ? "reduce" : "map";
    this.isLooking = !after || (kind === afterKind ? index > after.call.task : kind === "reduce");
  }

  report(): FoundCall | undefined {
    return this.found;
  }

  protected watch(call: WatchedCall): unknown {
    const { after, stuckSeconds } = this.probe;
    const passedSteps = typeof after === "object" && isSameCall(call, after.call) ? after.step + 1 : 0;
    if (passedSteps > 0) this.isLooking = true;
    if (!this.isLooking) return listening(undefined, call.run);

    let step = 0;
    let quietSinceMs: number | undefined;
    const find = (reason: FoundCall["reason"]): void => {
      this.found ??= { stage: call.stage, task: call.task, number: call.number, reason, step };
    };
    const onStep = (site: number): void => {
      if (step >= passedSteps && (this.sites?.has(site) ?? true)) find("reached");
      if (++step % STEPS_PER_CLOCK_READING === 0) {
        quietSinceMs ??= now();
        if (now() - quietSinceMs > stuckSeconds * 1000) find("stuck");
      }
      if (this.found) this.stop();
    };
    const values =
      call.values &&
      new WatchedValues(call.values, () => {
        quietSinceMs = undefined;
      });
    try {
      const result = listening({ onStep }, () => call.run(values));
      // The engine is about to refuse it.
      if (result !== undefined) find("failed");
      return result;
    } catch (error) {
      find("failed");
      throw error;
    }
  }
}
