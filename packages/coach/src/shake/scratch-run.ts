import { posix } from "node:path";
import type { FileSystem, FileTree } from "@howdah/hdfs/file-system";
import { type Overlay, type OverlayOptions, openOverlay } from "@howdah/hdfs/overlay/open-overlay";
import { childPath, isWithin } from "@howdah/hdfs/paths";
import { builtInLocation, executeRun, type RunRequest } from "@howdah/jobs";
import type { JobPlan } from "@howdah/jobs/planning/plan-job";
import type { Variation } from "@howdah/jobs/planning/variation";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { Problem } from "@howdah/protocol/problem";
import type { RunEventOf } from "@howdah/protocol/run-event";
import type { ResultFile } from "../compare/compare-results.ts";

const KEPT_PRINTED_CHARS = 2000;

export type ScratchRequest = Pick<
  RunRequest,
  "entry" | "readSource" | "args" | "pool" | "cores" | "limits" | "signal" | "compile" | "variation"
> &
  Partial<Pick<RunRequest, "user" | "onEvent">> &
  Omit<OverlayOptions, "limits"> & { readonly scratchLimits?: OverlayOptions["limits"] };

export interface FinishedJob {
  readonly plan: JobPlan;
  /** As the job left them, whatever the program did with them afterwards. */
  readonly files: readonly ResultFile[];
}

export interface ScratchRun {
  readonly exitCode: number;
  readonly problems: readonly Problem[];
  readonly advice: readonly Advice[];
  /** The end of what `main` printed. */
  readonly printed: string;
  /** Those that succeeded. */
  readonly jobs: readonly FinishedJob[];
  /** The jobs whose output is the program's answer: the last, and those that it kept and fed to no other job. */
  readonly answer: readonly FinishedJob[];
  /** As the program left it. */
  readonly fileSystem: FileSystem;
  /** Until then, the jobs' files can be read. */
  close(): Promise<void>;
}

/** Runs a program on an overlay, as if an earlier run had not left its output folders. Throws if aborted. */
export async function runInScratch(request: ScratchRequest, variation: Variation = {}): Promise<ScratchRun> {
  const { fileSystem: base, makeScratchFolder } = request;
  const overlay = openOverlay({ ...request, limits: request.scratchLimits });
  const { fileSystem, localFiles } = overlay;
  const builtIn = builtInLocation({ fileSystem, makeScratchFolder });
  const jobs: FinishedJob[] = [];
  const told = { problems: [] as Problem[], advice: [] as Advice[], printed: "" };
  let outputFiles: RunEventOf<"job-ended">["outputFiles"] = [];
  try {
    const { exitCode } = await executeRun({
      ...request,
      // The same each time, since a program may write its tasks' ids.
      runNumber: 0,
      user: request.user ?? fileSystem.user,
      localFiles,
      location: {
        ...builtIn,
        async runJob(plan, run) {
          const outcome = await builtIn.runJob(plan, run);
          if (outcome.succeeded) jobs.push({ plan, files: await pinResult(fileSystem, plan, outputFiles) });
          return outcome;
        },
      },
      variation: {
        ...request.variation,
        ...variation,
        async beforeJob(outputPath, inputPaths) {
          const isNeeded =
            inputPaths.some((path) => isWithin(outputPath, path)) ||
            jobs.some(({ plan }) => plan.outputPath === outputPath);
          if (!isNeeded && (await isJobOutput(base, outputPath))) await fileSystem.delete(outputPath, true);
        },
      },
      onEvent(event) {
        request.onEvent?.(event);
        if (event.type === "problem") told.problems.push(event.problem);
        else if (event.type === "advice") told.advice.push(event.advice);
        else if (event.type === "job-ended") outputFiles = event.outputFiles;
        else if (event.type === "output" && !event.attemptId)
          told.printed = (told.printed + event.text).slice(-KEPT_PRINTED_CHARS);
      },
    });
    request.signal?.throwIfAborted();
    return {
      ...told,
      exitCode,
      jobs,
      fileSystem,
      answer: await answerOf(jobs, overlay),
      close: overlay.close,
    };
  } catch (error) {
    await overlay.close();
    throw error;
  }
}

/** Whether the path is a folder that a job has filled, or a copy of one. */
export async function isJobOutput(tree: FileTree, path: string): Promise<boolean> {
  if (!(await tree.stat(path))?.isDirectory) return false;
  return (await tree.list(path)).some((entry) =>
    /^(_SUCCESS$|part-([mr]-)?\d{5})/.test(posix.basename(entry.path)),
  );
}

async function pinResult(
  fileSystem: FileSystem,
  { outputPath }: JobPlan,
  files: RunEventOf<"job-ended">["outputFiles"],
): Promise<ResultFile[]> {
  const pinned = await fileSystem.pin(files.map(({ path }) => path));
  return files.map(({ path, lengthBytes }) => ({
    name: path.slice(childPath(outputPath, "").length),
    lengthBytes,
    open: () => pinned.open(path),
  }));
}

async function answerOf(jobs: readonly FinishedJob[], { fileSystem }: Overlay): Promise<FinishedJob[]> {
  const answer: FinishedJob[] = [];
  const usedLater = new Set<string>();
  for (const job of jobs.toReversed()) {
    const { outputPath, inputPaths, inputFiles, cacheFiles } = job.plan;
    const isUsed = [...usedLater].some((path) => isWithin(outputPath, path));
    if (job === jobs.at(-1) || (!isUsed && (await fileSystem.stat(outputPath)))) answer.unshift(job);
    const files = [...inputFiles, ...cacheFiles.map((file) => file.path)];
    for (const path of [outputPath, ...inputPaths, ...files.map(posix.dirname)]) usedLater.add(path);
  }
  return answer;
}
