import { reportSteps } from "@howdah/compiler/instrument/report-steps";
import { previewLimits } from "@howdah/protocol/preview";
import type { Problem } from "@howdah/protocol/problem";
import type { StepGoal, Stepping } from "@howdah/protocol/steps";
import { type DryRunRequest, dryRun } from "../preview/dry-run.ts";
import type { RunLimits } from "../run/limits.ts";
import { type Pass, type ProbeFor, stepThrough } from "./step-through.ts";

interface StepRequest extends DryRunRequest {
  readonly isPreview: boolean;
  readonly limits?: Partial<RunLimits> | undefined;
}

/** Steps through a call of a program as it is now, and leaves no trace. Throws if aborted. */
export function stepProgram(request: StepRequest, goal: StepGoal): Promise<Stepping> {
  // Every pass must see the same code, even if it is saved in between.
  const sources = new Map<string, string | undefined>();
  const readSource = (path: string): string | undefined =>
    (sources.has(path) ? sources : sources.set(path, request.readSource(path))).get(path);
  return stepThrough({ readSource, pass: (probeFor) => pass({ ...request, readSource }, probeFor) }, goal);
}

async function pass(request: StepRequest, probeFor: ProbeFor): Promise<Pass> {
  const { isPreview, limits } = request;
  const { instrument, sites } = reportSteps();
  const stop = new AbortController();
  const seen: { job: number; report?: unknown; problem?: Problem } = { job: 0 };
  await dryRun(
    { ...request, signal: AbortSignal.any([request.signal, stop.signal]) },
    {
      instruments: [instrument],
      limits,
      heads: isPreview ? previewLimits : undefined,
      // A task that has something to report ends as a failure, which is what ends the pass.
      onEvent(event) {
        if (event.type !== "problem") return;
        seen.problem ??= event.problem;
        stop.abort();
      },
      onJob: (_plan, job) => ({
        // One task at a time, so that the first to report is the same in every pass.
        cores: 1,
        variation: {
          probe: { ...probeFor(job, sites), records: isPreview ? previewLimits.recordsPerFile : undefined },
          onReport: (_task, report) => void (report && Object.assign(seen, { job, report })),
        },
      }),
    },
  );
  request.signal.throwIfAborted();
  return { ...seen, sites };
}
