import { guardLoops } from "@howdah/compiler/instrument/guard-loops";
import { Property } from "@howdah/hadoop/conf/properties";
import { type OverlayOptions, openOverlay } from "@howdah/hdfs/overlay/open-overlay";
import { isWithin } from "@howdah/hdfs/paths";
import { type Preview, previewLimits } from "@howdah/protocol/preview";
import { builtInLocation } from "../built-in/built-in-location.ts";
import { executeRun, type RunRequest } from "../run/execute-run.ts";
import { PreviewLog } from "./preview-log.ts";

const SCRATCH_BYTES = 256 * 2 ** 20;
const SCRATCH_ENTRIES = 10_000;

export type PreviewRequest = Pick<RunRequest, "entry" | "readSource" | "args" | "pool"> &
  Omit<OverlayOptions, "limits"> & { readonly signal: AbortSignal };

/** Runs a program on the first records of its input, and leaves no trace. Throws if aborted. */
export async function preview(request: PreviewRequest): Promise<Preview> {
  for (;;) {
    const result = await tryPreview(request);
    request.signal.throwIfAborted();
    if (result) return result;
  }
}

/** Gives nothing if it had to give way to a run. */
async function tryPreview(request: PreviewRequest): Promise<Preview | undefined> {
  const { recordsPerFile, groups, itemsPerCall, loopSeconds, wallSeconds } = previewLimits;
  const overlay = openOverlay({
    ...request,
    limits: { maxBytes: SCRATCH_BYTES, maxEntries: SCRATCH_ENTRIES },
  });
  const { fileSystem, localFiles } = overlay;
  const builtIn = builtInLocation({ fileSystem, makeScratchFolder: request.makeScratchFolder });
  const log = new PreviewLog();
  const stop = new AbortController();
  await executeRun({
    ...request,
    runNumber: 0,
    user: fileSystem.user,
    localFiles,
    location: {
      ...builtIn,
      runJob(plan, run) {
        log.hasMoreJobs = log.jobCount === previewLimits.jobs;
        if (log.hasMoreJobs) stop.abort();
        run.crew.signal.throwIfAborted();
        const { reducers, code } = plan.taskJob;
        const name = plan.conf.get(Property.jobName, "");
        log.startJob({ name, reducers, hasCombiner: code.classes.combiner !== undefined }, plan.outputPath);
        return builtIn.runJob(plan, run);
      },
    },
    instruments: [guardLoops(loopSeconds)],
    limits: { wallSeconds, shuffleBytes: SCRATCH_BYTES },
    signal: AbortSignal.any([request.signal, stop.signal]),
    giveWay: () => stop.abort(),
    variation: {
      heads: previewLimits,
      probe: { kind: "preview", records: recordsPerFile, groups, itemsPerCall },
      onReport: (task, report) => log.addReport(task, report),
      async beforeJob(outputPath, inputPaths) {
        // These would fail a real run however clean HDFS was.
        const isMistake =
          log.outputPaths.has(outputPath) || inputPaths.some((path) => isWithin(outputPath, path));
        if (!isMistake && (await fileSystem.stat(outputPath))) await fileSystem.delete(outputPath, true);
      },
    },
    onEvent: (event) => log.see(event),
  }).finally(overlay.close);
  return stop.signal.aborted && !log.hasMoreJobs ? undefined : log.result();
}
