import { blobFinder } from "@howdah/hdfs/built-in/blob-of";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { User } from "@howdah/protocol/accounts";
import type { BlobId } from "@howdah/storage";
import type { FeatureContext } from "../feature.ts";
import { VISIBLE, viewerOf } from "../runs/job-store.ts";

const MAX_READERS = 10;

export interface FileJobs {
  /** `name` is the file's within that job's output folder. */
  readonly writer: { readonly jobId: string; readonly name: string } | undefined;
  /** Newest first. `path` is where the job found the file. */
  readonly readers: readonly { readonly jobId: string; readonly path: string }[];
}

/** A scratch copy may have another file than the student has under the same name. */
async function visitedBlobId(scratch: FileSystem, path: string): Promise<BlobId | undefined> {
  if (!(await scratch.stat(path))?.lengthBytes) return undefined;
  const pinned = await scratch.pin([path]);
  await pinned.release();
  return pinned.blobIds?.get(path) ?? undefined;
}

/**
 * The user's kept jobs that wrote a file or had it as input. They are found by its contents, so a
 * file that was moved still has its lineage, and one that was edited or replaced has none.
 */
export async function findFileJobs(
  { folder, fileSystemOf }: Pick<FeatureContext, "folder" | "fileSystemOf">,
  user: User,
  path: string,
  onlyJobId?: string,
): Promise<FileJobs> {
  const blobId = user.visitor
    ? await visitedBlobId(fileSystemOf(user), path)
    : blobFinder(folder, user.name)(path);
  if (blobId === undefined) return { writer: undefined, readers: [] };
  const values = { blobId, ...viewerOf(user), jobId: onlyJobId ?? null };
  const ofUsersJobs = `JOIN replay_jobs ON replay_jobs.id = replay_id JOIN replay_programs USING (run_id)
    JOIN runs ON runs.id = run_id WHERE ${VISIBLE} AND has_succeeded AND (:jobId IS NULL OR job_id = :jobId)`;
  return {
    writer: folder
      .sql<FileJobs["writer"]>(
        `SELECT job_id AS jobId, name FROM replay_outputs ${ofUsersJobs} AND written_blob_id = :blobId`,
      )
      .get(values),
    readers: folder
      .sql<FileJobs["readers"][number]>(`
        SELECT job_id AS jobId, path FROM replay_inputs ${ofUsersJobs} AND blob_id = :blobId AND is_split
        ORDER BY replay_id DESC, path = :path DESC LIMIT ${MAX_READERS}`)
      .all({ ...values, path }),
  };
}
