import { posix } from "node:path";
import type { Deletion } from "@howdah/protocol/project-tree";
import { projectLimits } from "@howdah/protocol/projects";
import type { DataFolder } from "@howdah/storage";
import type { Entries } from "./entries.ts";
import { refusals } from "./errors.ts";
import { freeName } from "./names.ts";

const columns = "id, path, deleted_at_ms AS deletedAtMs";

/** What was deleted before this time can no longer be restored. */
export function keptSinceMs(): number {
  return Date.now() - projectLimits.keptDeletedDays * 24 * 60 * 60 * 1000;
}

/** What was deleted from one project. It holds at most as much as a project does, and drops the oldest. */
export class Trash {
  constructor(
    private readonly folder: DataFolder,
    private readonly projectId: number,
    private readonly entries: Entries,
  ) {}

  list(): Deletion[] {
    return this.folder
      .sql<Deletion>(
        `SELECT ${columns} FROM project_deletions WHERE project_id = ? AND deleted_at_ms >= ? ORDER BY id DESC`,
      )
      .all(this.projectId, keptSinceMs());
  }

  /** Paths with nothing at them are passed over, as when a folder and a file inside it are both named. */
  put(paths: readonly string[]): Deletion[] {
    const deletions = paths
      .toSorted()
      .flatMap((path) => (this.entries.find(path) ? [this.putOne(path)] : []));
    this.folder
      .sql(`
        DELETE FROM project_deletions WHERE id IN (
          SELECT id FROM (
            SELECT id, deleted_at_ms, sum(size_bytes) OVER newer AS bytes, sum(entry_count) OVER newer AS count
            FROM project_deletions WHERE project_id = ? WINDOW newer AS (ORDER BY id DESC)
          ) WHERE deleted_at_ms < ? OR bytes > ? OR count > ?)`)
      .run(this.projectId, keptSinceMs(), projectLimits.projectBytes, projectLimits.entriesPerProject);
    return deletions;
  }

  /** Gives the path at which the entry is back. */
  restore(deletionId: number): string {
    const { sql } = this.folder;
    const deletion = sql<Deletion>(
      `SELECT ${columns} FROM project_deletions WHERE id = ? AND project_id = ?`,
    ).get(deletionId, this.projectId);
    if (!deletion) throw refusals.versionGone();
    const deleted = sql<{ id: number; path: string }>(
      "SELECT id, path FROM project_entries WHERE deletion_id = ?",
    );
    const path = freeName(
      deletion.path,
      (name) => Boolean(this.entries.find(name)),
      posix.extname(deletion.path),
    );
    this.entries.place(deleted.all(deletionId), deletion.path, path);
    sql("DELETE FROM project_deletions WHERE id = ?").run(deletionId);
    return path;
  }

  private putOne(path: string): Deletion {
    const { sql } = this.folder;
    const subtree = this.entries.subtree(path);
    const sizeBytes = subtree.reduce((sum, entry) => sum + entry.sizeBytes, 0);
    const deletion = sql<Deletion>(
      `INSERT INTO project_deletions VALUES (NULL, ?, ?, ?, ?, ?) RETURNING ${columns}`,
    ).get(this.projectId, path, subtree.length, sizeBytes, Date.now())!;
    for (const { id } of subtree)
      sql("UPDATE project_entries SET deletion_id = ? WHERE id = ?").run(deletion.id, id);
    return deletion;
  }
}
