import type { Fault } from "@howdah/protocol/failures";

export type FaultRefusal = "attempt-not-running" | "uber-job" | "cluster-job";

interface FaultTarget {
  cause(fault: Fault, attemptId: string): FaultRefusal | undefined;
}

/** How whoever watches a run kills or slows its attempts. */
export class Faults {
  /** The job that is running. A run has one at a time. */
  target: FaultTarget | undefined;

  cause(fault: Fault, attemptId: string): FaultRefusal | undefined {
    return this.target ? this.target.cause(fault, attemptId) : "attempt-not-running";
  }
}
