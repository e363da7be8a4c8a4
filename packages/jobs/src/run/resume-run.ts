import type { RunEvent, RunEventOf } from "@howdah/protocol/run-event";
import type { FoundJob, Location } from "../location.ts";
import { FAILED, KILLED, type RunOutcome } from "./execute-run.ts";
import { problemOf } from "./problems.ts";
import { RunEvents } from "./run-events.ts";

export interface ResumeRequest extends Pick<FoundJob, "faults" | "signal" | "leaving"> {
  /** May throw, as when the location has been removed. */
  readonly findLocation: () => Location;
  /** The job's events so far, from its `job-started` on. */
  readonly told: readonly [RunEventOf<"job-started">, ...RunEvent[]];
  readonly onEvent: (event: RunEvent) => void;
}

/**
 * Ends a run whose process died while its job was on a cluster. The job is followed to its end, but
 * `main` died with the process. Never rejects.
 */
export async function resumeRun({
  findLocation,
  told,
  faults,
  signal,
  leaving,
  onEvent,
}: ResumeRequest): Promise<RunOutcome> {
  const [{ jobId, applicationId }] = told;
  let hasJobEnded = false;
  const events = new RunEvents((event) => {
    hasJobEnded ||= event.type === "job-ended";
    onEvent(event);
  });
  events.print("stderr", `Howdah has been restarted, and follows ${jobId} (${applicationId}) again.\n`);
  try {
    const job = await findLocation().resumeJob!({
      applicationId: applicationId!,
      told,
      events,
      faults,
      signal,
      leaving,
    });
    if (job.succeeded) {
      const message = `${jobId} has succeeded, but main was ended when Howdah stopped`;
      const problem = {
        id: "main-cut-short" as const,
        errorName: "IOException",
        message,
        details: {},
        stack: [],
      };
      events.emit({ type: "problem", problem });
    }
  } catch (error) {
    if (!signal.aborted) events.emit({ type: "problem", problem: problemOf(error), jobId });
  }
  const outcome = signal.aborted ? KILLED : FAILED;
  if (!hasJobEnded)
    events.emit({ type: "job-ended", jobId, state: outcome.state, counters: {}, outputFiles: [] });
  events.emit({ type: "ended", ...outcome });
  return outcome;
}
