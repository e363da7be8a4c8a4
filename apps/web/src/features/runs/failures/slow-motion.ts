import { isSlowMotion, SLOW_MOTION_ARGUMENT } from "@howdah/protocol/slow-motion";
import { openDocument } from "../../../workbench/documents.ts";
import { jobRoute } from "../../../workbench/routes.ts";
import type { RunView } from "../state/run-view.ts";

export function inSlowMotion(args: readonly string[]): string[] {
  return [SLOW_MOTION_ARGUMENT, ...args.filter((argument) => argument !== SLOW_MOTION_ARGUMENT)];
}

/** Gives a listener that opens the page of each of a run's slow-motion jobs as it starts. */
export function slowJobOpener(): (view: RunView) => void {
  let openedId: string | undefined;
  return ({ jobs }) => {
    const job = [...jobs.values()].at(-1);
    if (!job || job.jobId === openedId || !isSlowMotion(job.configuration)) return;
    openedId = job.jobId;
    openDocument(jobRoute.url({ jobId: job.jobId }), { focus: false });
  };
}
