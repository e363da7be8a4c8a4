import { type OverlayOptions, openOverlay } from "@howdah/hdfs/overlay/open-overlay";
import { isWithin } from "@howdah/hdfs/paths";
import { builtInLocation } from "../built-in/built-in-location.ts";
import type { Heads } from "../planning/heads.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import { executeRun, type RunRequest } from "../run/execute-run.ts";
import type { Run } from "../run/run.ts";

export type DryRunRequest = Pick<RunRequest, "entry" | "readSource" | "args" | "pool" | "user"> &
  Omit<OverlayOptions, "limits"> & { readonly signal: AbortSignal };

interface DryRunOptions extends Pick<RunRequest, "instruments" | "limits" | "giveWay" | "onEvent"> {
  readonly scratchLimits?: OverlayOptions["limits"];
  readonly heads?: Heads | undefined;
  /** Called before each job, which is numbered from 0. Gives how to run and watch its tasks. */
  onJob(plan: JobPlan, number: number): Partial<Pick<Run, "variation" | "cores">>;
}

/** Runs a program on an overlay that is then thrown away, as if its output folders did not exist yet. */
export async function dryRun(request: DryRunRequest, options: DryRunOptions): Promise<void> {
  const overlay = openOverlay({ ...request, limits: options.scratchLimits });
  const { fileSystem, localFiles } = overlay;
  const builtIn = builtInLocation({ fileSystem, makeScratchFolder: request.makeScratchFolder });
  const outputPaths: string[] = [];
  await executeRun({
    ...request,
    ...options,
    runNumber: 0,
    localFiles,
    location: {
      ...builtIn,
      runJob(plan, run) {
        const number = outputPaths.push(plan.outputPath) - 1;
        const watching = options.onJob(plan, number);
        run.crew.signal.throwIfAborted();
        // One seed for all dry runs, so that a call that one of them shows is found again by the next.
        return builtIn.runJob({ ...plan, seed: `dry run ${number}` }, { ...run, ...watching });
      },
    },
    variation: {
      heads: options.heads,
      async beforeJob(outputPath, inputPaths) {
        // These would fail a real run however clean HDFS was.
        const isMistake =
          outputPaths.includes(outputPath) || inputPaths.some((path) => isWithin(outputPath, path));
        if (!isMistake && (await fileSystem.stat(outputPath))) await fileSystem.delete(outputPath, true);
      },
    },
  }).finally(overlay.close);
}
