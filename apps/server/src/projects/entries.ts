import { parentOf } from "@howdah/protocol/project-tree";
import { type ProjectEntry, projectLimits } from "@howdah/protocol/projects";
import type { DataFolder } from "@howdah/storage";
import type { Contents } from "./contents.ts";
import { refusals } from "./errors.ts";
import { History } from "./history.ts";
import { checkPath } from "./names.ts";

export interface StoredEntry {
  readonly id: number;
  readonly path: string;
  /** Null for a folder. */
  readonly revision: number | null;
  readonly sizeBytes: number;
  readonly savedAtMs: number | null;
  /** Null for a folder and for text. */
  readonly blobId: number | null;
}

const fromLiveEntries = `
  FROM project_entries e INDEXED BY project_entries_by_path LEFT JOIN project_revisions r ON r.id = revision_id
  WHERE project_id = ? AND deletion_id IS NULL`;
const selectEntries = `
  SELECT e.id, path, revision_id AS revision, coalesce(size_bytes, 0) AS sizeBytes, saved_at_ms AS savedAtMs,
    blob_id AS blobId ${fromLiveEntries}`;

/** The files and folders of one project. Change them only inside `ProjectHandle.edit`. */
export class Entries {
  readonly history: History;
  private insertedCount = 0;

  constructor(
    private readonly folder: DataFolder,
    private readonly projectId: number,
  ) {
    this.history = new History(folder, projectId);
  }

  /** In the byte order of their paths, so a folder comes before what it holds. */
  all(): StoredEntry[] {
    return this.folder.sql<StoredEntry>(`${selectEntries} ORDER BY path`).all(this.projectId);
  }

  /** Everything below a folder, at any depth. */
  under(path: string): StoredEntry[] {
    if (path === "") return this.all();
    // "0" is the character after "/".
    return this.folder
      .sql<StoredEntry>(`${selectEntries} AND path > ? AND path < ? ORDER BY path`)
      .all(this.projectId, `${path}/`, `${path}0`);
  }

  find(path: string): StoredEntry | undefined {
    return this.folder.sql<StoredEntry>(`${selectEntries} AND path = ?`).get(this.projectId, path);
  }

  /** An entry, then everything below it. */
  subtree(path: string): StoredEntry[] {
    const top = this.find(path);
    if (!top) throw refusals.pathMissing(path);
    return [top, ...this.under(path)];
  }

  /** Null for a folder, and for a file that is not text. */
  textOf({ revision }: StoredEntry): string | null {
    const query = "SELECT text FROM project_revisions WHERE id = ?";
    return this.folder.sql<{ text: string | null }>(query).get(revision)?.text ?? null;
  }

  describe(entry: StoredEntry): ProjectEntry {
    const { id, path, revision, sizeBytes } = entry;
    if (revision === null) return { kind: "folder", path };
    return { kind: "file", path, id, revision, sizeBytes, text: this.textOf(entry) };
  }

  /** Makes the missing folders above it too. */
  makeFolder(path: string): void {
    if (path === "") return;
    const existing = this.find(path);
    if (existing?.revision) throw refusals.parentIsFile(path);
    if (!existing) this.insert(path);
  }

  /** Refuses a path that a file could not be written to. */
  checkWritable(path: string, overwrite: boolean): StoredEntry | undefined {
    checkPath(path);
    const existing = this.find(path);
    if (existing && !(overwrite && existing.revision)) throw refusals.pathTaken(path);
    return existing;
  }

  write(path: string, contents: Contents, { overwrite = false, isAutosave = false } = {}): void {
    const existing = this.checkWritable(path, overwrite);
    if (existing && this.textOf(existing) === contents) return;
    this.history.add(existing?.id ?? this.insert(path), contents, isAutosave);
  }

  moveAll(moves: readonly { from: string; to: string }[]): void {
    let movedCount = 0;
    for (const { from, to } of moves) {
      const moving = this.subtree(from);
      // Moving one large folder back and forth would otherwise hold up the server.
      movedCount += moving.length;
      if (movedCount > projectLimits.entriesPerProject) throw refusals.tooManyEntries();
      if (to === from) continue;
      if (to.startsWith(`${from}/`)) throw refusals.moveIntoItself(from);
      if (this.find(to)) throw refusals.pathTaken(to);
      this.place(moving, from, to);
    }
  }

  /** Puts entries that were at or below `from` in the project, at the free path `to`. */
  place(entries: readonly Pick<StoredEntry, "id" | "path">[], from: string, to: string): void {
    checkPath(to);
    this.makeFolder(parentOf(to));
    for (const entry of entries) {
      const path = to + entry.path.slice(from.length);
      checkPath(path);
      this.folder
        .sql("UPDATE project_entries SET path = ?, deletion_id = NULL WHERE id = ?")
        .run(path, entry.id);
    }
  }

  checkLimits(): void {
    const { count, bytes, textBytes } = this.folder
      .sql<Record<"count" | "bytes" | "textBytes", number>>(`
        SELECT count(*) AS count, total(size_bytes) AS bytes,
          total(size_bytes) FILTER (WHERE blob_id IS NULL) AS textBytes ${fromLiveEntries}`)
      .get(this.projectId)!;
    if (count > projectLimits.entriesPerProject) throw refusals.tooManyEntries();
    if (bytes > projectLimits.projectBytes) throw refusals.tooLarge();
    if (textBytes > projectLimits.projectTextBytes) throw refusals.tooMuchText();
  }

  private insert(path: string): number {
    checkPath(path);
    // `checkLimits` would undo such a change too, but only after all its work.
    if (++this.insertedCount > projectLimits.entriesPerProject) throw refusals.tooManyEntries();
    this.makeFolder(parentOf(path));
    const insert = this.folder.sql("INSERT INTO project_entries (project_id, path) VALUES (?, ?)");
    return Number(insert.run(this.projectId, path).lastInsertRowid);
  }
}
