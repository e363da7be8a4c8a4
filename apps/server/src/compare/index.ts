import { compareResults, TooLargeToCompare } from "@howdah/coach/compare/compare-results";
import { DOUBLE_ROUNDING } from "@howdah/coach/compare/likeness";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { User } from "@howdah/protocol/accounts";
import { compareOutputs } from "@howdah/protocol/compare-jobs";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { compareWorkerPath } from "../installation.ts";
import { LatestWork } from "../latest-work.ts";
import { type EndedJob, endedJob, outputOf } from "./job-output.ts";

/** `fileSystemOfJob` gives the file system of the location on which the job ran. */
export function compareFeature(
  { api, folder }: FeatureContext,
  fileSystemOfJob: (user: User, job: EndedJob) => FileSystem,
): void {
  // One for each user, since a comparison has a thread and may sort on the disk.
  const comparisons = new LatestWork(
    () => new ApiError(409, "compare-replaced", "You started another comparison, which stopped this one."),
  );

  api.handle(compareOutputs, ({ user, params, signal }) =>
    comparisons.run(user, signal, async (stop) => {
      const left = await endedJob(folder, user, params.jobId);
      const right = await endedJob(folder, user, params.otherJobId);
      const leftFiles = await outputOf(folder, left, fileSystemOfJob(user, left));
      const rightFiles = await outputOf(folder, right, fileSystemOfJob(user, right));
      try {
        return await compareResults(leftFiles, rightFiles, {
          workerPath: compareWorkerPath,
          makeScratchFolder: () => folder.makeTemporaryFolder(),
          separator: left.configuration["mapreduce.output.textoutputformat.separator"] || undefined,
          rounding: DOUBLE_ROUNDING,
          signal: stop,
        });
      } catch (error) {
        if (!(error instanceof TooLargeToCompare)) throw error;
        throw new ApiError(413, "too-large-to-compare", error.message);
      }
    }),
  );
}
