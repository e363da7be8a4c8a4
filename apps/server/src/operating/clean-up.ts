import { setImmediate } from "node:timers/promises";
import { expireFiles } from "@howdah/hdfs/built-in/built-in-file-system";
import type { User } from "@howdah/protocol/accounts";
import { currentTrash, fileLimits } from "@howdah/protocol/files";
import { projectLimits } from "@howdah/protocol/projects";
import type { DataFolder } from "@howdah/storage";

const DAY_MS = 86_400_000;

/** For each user. A run goes when it passes any of these, with its log, its jobs and their replays. */
export const keptRuns = { days: 90, count: 1000, logBytes: 512 * 2 ** 20 };

/** How many of each were deleted. */
interface Cleared {
  runs: number;
  projects: number;
  projectFiles: number;
  trashedFiles: number;
}

interface CleanUpOptions {
  readonly signal?: AbortSignal;
  readonly nowMs?: number;
  readonly runLimits?: typeof keptRuns;
}

/** Deletes what has outlived its period, a little at a time so that requests go on being answered. */
export async function cleanUp(folder: DataFolder, options: CleanUpOptions = {}): Promise<Cleared> {
  const { signal, nowMs = Date.now(), runLimits = keptRuns } = options;
  const { sql } = folder;
  const daysAgo = (days: number): number => nowMs - days * DAY_MS;
  const pause = (): Promise<void> => setImmediate(undefined, { signal });
  const cleared: Cleared = { runs: 0, projects: 0, projectFiles: 0, trashedFiles: 0 };

  for (const user of sql<User>("SELECT id, name FROM users").all()) {
    const oldRuns = sql<number>(`
      SELECT id FROM (
        SELECT id, lease_id, created_at_ms, count(*) OVER newer AS count,
          sum((SELECT total(octet_length(events_json)) FROM run_batches WHERE run_id = runs.id)) OVER newer AS bytes
        FROM runs WHERE user_id = ? WINDOW newer AS (ORDER BY id DESC)
      ) WHERE lease_id IS NULL AND (created_at_ms < ? OR count > ? OR bytes > ?)`);
    for (const id of oldRuns
      .pluck()
      .all(user.id, daysAgo(runLimits.days), runLimits.count, runLimits.logBytes)) {
      cleared.runs += sql("DELETE FROM runs WHERE id = ?").run(id).changes;
      await pause();
    }
    const trash = currentTrash(`/user/${user.name}`);
    cleared.trashedFiles += await expireFiles(folder, user.name, trash, daysAgo(fileLimits.keptTrashDays));
    await pause();
  }

  for (const [kind, table] of [
    ["projects", "projects"],
    ["projectFiles", "project_deletions"],
  ] as const) {
    const deleteOne = sql(
      `DELETE FROM ${table} WHERE id = (SELECT id FROM ${table} WHERE deleted_at_ms < ?)`,
    );
    for (; deleteOne.run(daysAgo(projectLimits.keptDeletedDays)).changes > 0; await pause()) cleared[kind]++;
  }

  await folder.tidy();
  return cleared;
}
