import { guardLoops } from "@howdah/compiler/instrument/guard-loops";
import { Property } from "@howdah/hadoop/conf/properties";
import { type Preview, previewLimits } from "@howdah/protocol/preview";
import { type DryRunRequest, dryRun } from "./dry-run.ts";
import { PreviewLog } from "./preview-log.ts";

const SCRATCH_BYTES = 256 * 2 ** 20;
const SCRATCH_ENTRIES = 10_000;

/** Runs a program on the first records of its input, and leaves no trace. Throws if aborted. */
export async function preview(request: DryRunRequest): Promise<Preview> {
  for (;;) {
    const result = await tryPreview(request);
    request.signal.throwIfAborted();
    if (result) return result;
  }
}

/** Gives nothing if it had to give way to a run. */
async function tryPreview(request: DryRunRequest): Promise<Preview | undefined> {
  const { recordsPerFile, groups, itemsPerCall, loopSeconds, wallSeconds } = previewLimits;
  const log = new PreviewLog();
  const stop = new AbortController();
  await dryRun(
    { ...request, signal: AbortSignal.any([request.signal, stop.signal]) },
    {
      // A driver's loop spends its time in jobs, and the preview itself ends it at the first job too many.
      instruments: [guardLoops(loopSeconds, previewLimits.jobs + 1)],
      limits: { wallSeconds, shuffleBytes: SCRATCH_BYTES },
      scratchLimits: { maxBytes: SCRATCH_BYTES, maxEntries: SCRATCH_ENTRIES },
      heads: previewLimits,
      giveWay: () => stop.abort(),
      onEvent: (event) => log.see(event),
      onJob({ conf, taskJob: { reducers, code } }, number) {
        log.hasMoreJobs = number === previewLimits.jobs;
        const name = conf.get(Property.jobName, "");
        if (log.hasMoreJobs) stop.abort();
        else log.startJob({ name, reducers, hasCombiner: code.classes.combiner !== undefined });
        return {
          variation: {
            probe: { kind: "preview", records: recordsPerFile, groups, itemsPerCall },
            onReport: (task, report) => log.addReport(task, report),
          },
        };
      },
    },
  );
  return stop.signal.aborted && !log.hasMoreJobs ? undefined : log.result();
}
