import type { Revision } from "@howdah/protocol/project-tree";
import type { DataFolder } from "@howdah/storage";
import type { Contents } from "./contents.ts";
import { refusals } from "./errors.ts";

export const historyLimits = {
  versionsPerFile: 100,
  bytesPerFile: 4 * 2 ** 20,
  bytesPerProject: 64 * 2 ** 20,
};
/** Of the autosaves within one such period, only the last is kept. */
const autosavePeriodMs = 60_000;

interface StoredRevision {
  id: number;
  savedAtMs: number;
  sizeBytes: number;
  isAutosave: number;
  blobId: number | null;
}

/** The versions of one project's files. Only text is kept once it has been replaced. */
export class History {
  constructor(
    private readonly folder: DataFolder,
    private readonly projectId: number,
  ) {}

  /** Makes `contents` the file's current version. */
  add(entryId: number, contents: Contents, isAutosave: boolean): void {
    const { sql, blobs } = this.folder;
    const previous = sql<StoredRevision>(`
      SELECT id, saved_at_ms AS savedAtMs, size_bytes AS sizeBytes, is_autosave AS isAutosave, blob_id AS blobId
      FROM project_revisions WHERE entry_id = ? ORDER BY id DESC`).get(entryId);
    const [sizeBytes, blobId, text] =
      typeof contents === "string"
        ? [Buffer.byteLength(contents), null, contents]
        : [contents.lengthBytes, blobs.insert(contents), null];
    const now = Date.now();
    const { lastInsertRowid } = sql("INSERT INTO project_revisions VALUES (NULL, ?, ?, ?, ?, ?, ?)").run(
      entryId,
      now,
      Number(isAutosave),
      sizeBytes,
      blobId,
      text,
    );
    sql("UPDATE project_entries SET revision_id = ? WHERE id = ?").run(lastInsertRowid, entryId);
    if (!previous) return;

    const continuesTyping =
      isAutosave &&
      previous.isAutosave &&
      Math.floor(previous.savedAtMs / autosavePeriodMs) === Math.floor(now / autosavePeriodMs) &&
      // Losing half of a file is more likely a slip than typing.
      sizeBytes * 2 >= previous.sizeBytes;
    if (continuesTyping || previous.blobId !== null) {
      sql("DELETE FROM project_revisions WHERE id = ?").run(previous.id);
    } else {
      this.dropOldest("e.id", entryId, historyLimits.bytesPerFile, historyLimits.versionsPerFile - 1);
      this.dropOldest("e.project_id", this.projectId, historyLimits.bytesPerProject, Infinity);
    }
  }

  list(entryId: number): Revision[] {
    return this.folder
      .sql<Revision>(`
        SELECT r.id AS revision, saved_at_ms AS savedAtMs, size_bytes AS sizeBytes
        FROM project_revisions r JOIN project_entries e ON e.id = entry_id
        WHERE e.id = ? AND project_id = ? AND blob_id IS NULL ORDER BY r.id DESC`)
      .all(entryId, this.projectId);
  }

  /** A version's text, and where its file is now. */
  read(revision: number): { path: string; text: string } {
    const found = this.folder
      .sql<{ path: string; text: string }>(`
        SELECT path, text FROM project_revisions r JOIN project_entries e ON e.id = entry_id
        WHERE r.id = ? AND project_id = ? AND blob_id IS NULL AND deletion_id IS NULL`)
      .get(revision, this.projectId);
    if (!found) throw refusals.versionGone();
    return found;
  }

  private dropOldest(scope: "e.id" | "e.project_id", id: number, maxBytes: number, maxCount: number): void {
    this.folder
      .sql(`
        DELETE FROM project_revisions WHERE id IN (
          SELECT id FROM (
            SELECT r.id, sum(size_bytes) OVER newer AS bytes, count(*) OVER newer AS count
            FROM project_revisions r JOIN project_entries e ON e.id = entry_id
            WHERE ${scope} = ? AND r.id <> revision_id WINDOW newer AS (ORDER BY r.id DESC)
          ) WHERE bytes > ? OR count > ?)`)
      .run(id, maxBytes, maxCount);
  }
}
