import type { DataFolder } from "@howdah/storage";

export const KEPT_DAYS = 7;
export const KEPT_RUNS_PER_USER = 100;
/** Files that a user has deleted count against no quota, so only this much of them is kept for replay. */
export const KEPT_DELETED_BYTES_PER_USER = 2 ** 30;
/** A job whose output is no larger keeps it, even once it is deleted. */
export const KEPT_OUTPUT_BYTES = 16 * 2 ** 20;

const DAY_MS = 86_400_000;

/** Cheap enough for every run. */
export function dropOldReplays(folder: DataFolder, userId: number, nowMs: number): void {
  const { changes } = folder
    .sql(`DELETE FROM replay_programs WHERE run_id IN (
      SELECT run_id FROM replay_programs WHERE kept_at_ms < :oldestMs UNION ALL
      SELECT * FROM (
        SELECT run_id FROM replay_programs WHERE user_id = :userId
        ORDER BY run_id DESC LIMIT -1 OFFSET ${KEPT_RUNS_PER_USER}))`)
    .run({ userId, oldestMs: nowMs - KEPT_DAYS * DAY_MS });
  if (changes > 0) folder.tidySoon();
}

/** Drops a user's runs that are too old, and the oldest of those that hold on to too much deleted data. */
export function sweepReplays(
  folder: DataFolder,
  userId: number,
  { nowMs = Date.now(), maxDeletedBytes = KEPT_DELETED_BYTES_PER_USER } = {},
): void {
  dropOldReplays(folder, userId, nowMs);
  const { changes } = folder
    .sql(`
      WITH own AS (
        SELECT id, run_id FROM replay_programs JOIN replay_jobs USING (run_id) WHERE user_id = :userId
      ), held AS (
        SELECT blob_id, run_id FROM (
          SELECT blob_id, run_id FROM own JOIN replay_inputs ON replay_id = own.id UNION ALL
          SELECT blob_id, run_id FROM own JOIN replay_outputs ON replay_id = own.id
        ) file
        WHERE blob_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM hdfs_entries WHERE blob_id = file.blob_id)
      ), by_age AS (
        SELECT blob_id, sum(length_bytes) OVER (ORDER BY newest DESC, blob_id) AS total_bytes
        FROM (SELECT blob_id, max(run_id) AS newest FROM held GROUP BY blob_id) JOIN blobs ON id = blob_id
      )
      DELETE FROM replay_programs WHERE run_id IN (
        SELECT run_id FROM held JOIN by_age USING (blob_id) WHERE total_bytes > :maxDeletedBytes)`)
    .run({ userId, maxDeletedBytes });
  if (changes > 0) folder.tidySoon();
}
