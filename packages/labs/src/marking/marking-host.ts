import type { ScratchRequest } from "@howdah/coach/shake/scratch-run";

/** What marking needs of the machine. `user` is whose turn the runs take in the queue. */
export interface MarkingHost extends Pick<ScratchRequest, "pool" | "makeScratchFolder" | "user" | "signal"> {
  /** What `buildCompareWorker` wrote. */
  readonly compareWorkerPath: string;
}
