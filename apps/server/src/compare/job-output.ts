import { setImmediate } from "node:timers/promises";
import type { ResultFile } from "@howdah/coach/compare/compare-results";
import type { FileSystem } from "@howdah/hdfs/file-system";
import { childPath } from "@howdah/hdfs/paths";
import type { User } from "@howdah/protocol/accounts";
import type { RunEventOf } from "@howdah/protocol/run-event";
import type { BlobId, DataFolder } from "@howdah/storage";
import { ApiError } from "../http/api-error.ts";
import { isOutputWrittenAgain, requireJob } from "../runs/job-store.ts";
import { readBatch } from "../runs/run-store.ts";

/** A job that has succeeded, as its events tell of it. */
export type EndedJob = RunEventOf<"job-started"> &
  Pick<RunEventOf<"job-ended">, "outputFiles"> & { readonly runId: number };

export async function endedJob(folder: DataFolder, user: User, jobId: string): Promise<EndedJob> {
  const job = requireJob(folder, user, jobId);
  const { runId } = job;
  let started: RunEventOf<"job-started"> | undefined;
  let batch = job.state === "succeeded" ? readBatch(folder, runId, 0) : undefined;
  for (; batch; batch = readBatch(folder, runId, batch.lastNumber)) {
    for (const event of batch.events) {
      if (event.type === "job-started" && event.jobId === jobId) started = event;
      if (event.type === "job-ended" && event.jobId === jobId)
        return { ...started!, outputFiles: event.outputFiles, runId };
    }
    await setImmediate();
  }
  throw new ApiError(409, "no-output", `${jobId} has not succeeded, so it has no output.`, { jobId });
}

/**
 * The files as the job wrote them. A later run often takes the same output folder, so they are found
 * by their contents while the job is kept for replay, and by their paths only if no job has taken those.
 */
export async function outputOf(
  folder: DataFolder,
  job: EndedJob,
  fileSystem: FileSystem,
): Promise<ResultFile[]> {
  const { jobId, outputPath, outputFiles } = job;
  const gone = (): never => {
    throw new ApiError(410, "output-gone", `The output of ${jobId} has been deleted or replaced.`, { jobId });
  };
  const kept = folder.sql<{ name: string; blobId: BlobId }>(`
    SELECT name, written_blob_id AS blobId FROM replay_outputs JOIN replay_jobs ON id = replay_id
    WHERE job_id = ?`);
  const blobIds = new Map(kept.all(jobId).map(({ name, blobId }) => [name, blobId]));
  const isReplaced = isOutputWrittenAgain(folder, jobId);
  const files: ResultFile[] = [];
  for (const { path, lengthBytes } of outputFiles) {
    const name = path.slice(childPath(outputPath, "").length);
    const blobId = blobIds.get(name);
    if (blobId !== undefined) {
      if (!folder.sql("SELECT 1 FROM blobs WHERE id = ?").get(blobId)) gone();
      files.push({ name, lengthBytes, open: async () => folder.blobs.open(blobId) ?? gone() });
      continue;
    }
    if (lengthBytes > 0 && (isReplaced || (await fileSystem.stat(path))?.lengthBytes !== lengthBytes)) gone();
    files.push({ name, lengthBytes, open: () => fileSystem.open(path) });
  }
  return files;
}
