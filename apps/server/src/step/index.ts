import type { RunLimits } from "@howdah/jobs";
import { stepJob } from "@howdah/jobs/step/step-job";
import { stepProgram } from "@howdah/jobs/step/step-program";
import { whatIfPlan } from "@howdah/jobs/trace/what-if";
import { stepThroughJob, stepThroughProgram } from "@howdah/protocol/steps";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import type { SandboxPool } from "@howdah/sandbox";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { LatestWork } from "../latest-work.ts";
import { dryRunOf } from "../preview/dry-run-of.ts";
import { asApiError, type ReplayService } from "../replay/replay-service.ts";

function refuse(error: unknown): never {
  throw asApiError(error);
}

function checkSteppable(entry: string): void {
  if (isStreamingEntry(entry))
    throw new ApiError(409, "not-steppable", "The scripts of a Streaming job cannot be stepped through.");
}

export function stepFeature(
  context: FeatureContext,
  pool: SandboxPool,
  replays: ReplayService,
  limits?: Partial<RunLimits>,
): void {
  const latest = new LatestWork(
    () =>
      new ApiError(409, "steps-replaced", "A newer request of yours for steps has taken this one's place."),
  );

  context.api.handle(stepThroughJob, ({ user, params, query, body, signal }) => {
    const kept = replays.load(user, params.jobId);
    checkSteppable(kept.entry);
    return latest
      .run(user, signal, (stop) =>
        stepJob(kept, body.goal, (program, work) =>
          replays.replay(
            user,
            kept,
            { signal: stop, program, plan: whatIfPlan(kept.record.plan, query) },
            work,
          ),
        ),
      )
      .catch(refuse);
  });

  context.api.handle(stepThroughProgram, ({ user, body, signal }) => {
    checkSteppable(body.entry);
    const request = { ...dryRunOf(context, user, body), pool, limits, isPreview: body.isPreview };
    return latest
      .run(user, signal, (stop) => stepProgram({ ...request, signal: stop }, body.goal))
      .catch(refuse);
  });
}
