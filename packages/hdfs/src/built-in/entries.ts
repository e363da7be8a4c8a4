import { posix } from "node:path";
import type { BlobId, DataFolder } from "@howdah/storage";
import { discardTree, ENTRIES_AT_ONCE } from "@howdah/storage/unnamed-trees";
import type { ContentSummary, HdfsStatus } from "../file-system.ts";
import { childPath } from "../paths.ts";

const ROOT_ID = 1;
export const HOMES_ID = 2;
export const DATA_SETS_NAME = "data";
/** Owns the data sets. The folders above them and above the homes have no owner, and show this one. */
export const SYSTEM_USER = "hdfs";
const GROUP = "supergroup";

export interface Attributes {
  readonly isDirectory: boolean;
  readonly owner: string;
  readonly permission: number;
  readonly modifiedAtMs: number;
  readonly lengthBytes: number;
  readonly replication: number;
  readonly blockBytes: number;
  readonly blobId: BlobId | null;
}

export interface Entry extends Attributes {
  readonly id: number;
  readonly path: string;
}

type Row = [number, string, number, string, number, number, number, number, number, BlobId | null];

const ATTRIBUTES =
  "is_directory, owner, permission, modified_at_ms, length_bytes, replication, block_bytes, blob_id";
const SELECT = `SELECT id, name, ${ATTRIBUTES} FROM hdfs_entries`;
const INSERT = `INSERT INTO hdfs_entries (parent_id, name, ${ATTRIBUTES})`;
/** The folder with the given id, and every folder under it. */
const FOLDERS = `
  WITH RECURSIVE folders(id) AS (
    SELECT ? UNION ALL
    SELECT child.id FROM folders JOIN hdfs_entries child ON child.parent_id = folders.id WHERE child.is_directory
  )`;

function toEntry(parentPath: string, row: Row): Entry {
  const [
    id,
    name,
    isDirectory,
    owner,
    permission,
    modifiedAtMs,
    lengthBytes,
    replication,
    blockBytes,
    blobId,
  ] = row;
  const path = childPath(parentPath, name);
  return {
    id,
    path,
    isDirectory: isDirectory === 1,
    owner,
    permission,
    modifiedAtMs,
    lengthBytes,
    replication,
    blockBytes,
    blobId,
  };
}

export function toStatus(entry: Entry): HdfsStatus {
  const { path, isDirectory, lengthBytes, modifiedAtMs, permission, replication, blockBytes } = entry;
  const owner = entry.owner || SYSTEM_USER;
  return {
    path,
    isDirectory,
    lengthBytes,
    modifiedAtMs,
    owner,
    group: GROUP,
    permission,
    replication,
    blockBytes,
  };
}

/** The rows of the namespace. Checks nothing. */
export class Entries {
  readonly root: Entry;
  private readonly sql: DataFolder["sql"];

  constructor(folder: Pick<DataFolder, "sql">) {
    this.sql = folder.sql;
    this.root = toEntry("/", this.sql<Row>(`${SELECT} WHERE id = ?`).raw().get(ROOT_ID)!);
  }

  child(parent: Entry, name: string): Entry | undefined {
    const row = this.sql<Row>(`${SELECT} WHERE parent_id = ? AND name = ?`).raw().get(parent.id, name);
    return row && toEntry(parent.path, row);
  }

  children(parent: Entry, startAfter: string, limit: number): Entry[] {
    return this.sql<Row>(`${SELECT} WHERE parent_id = ? AND name > ? ORDER BY name LIMIT ?`)
      .raw()
      .all(parent.id, startAfter, limit)
      .map((row) => toEntry(parent.path, row));
  }

  childFolders(parent: Entry): Entry[] {
    const rows = this.sql<Row>(`${SELECT} WHERE parent_id = ? AND is_directory`).raw().all(parent.id);
    return rows.map((row) => toEntry(parent.path, row));
  }

  insert(parent: Pick<Entry, "id" | "path">, name: string, attributes: Attributes): Entry {
    const { isDirectory, owner, permission, modifiedAtMs, lengthBytes, replication, blockBytes, blobId } =
      attributes;
    const { lastInsertRowid } = this.sql(`${INSERT} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`).run(
      parent.id,
      name,
      Number(isDirectory),
      owner,
      permission,
      modifiedAtMs,
      lengthBytes,
      replication,
      blockBytes,
      blobId,
    );
    return { ...attributes, id: Number(lastInsertRowid), path: childPath(parent.path, name) };
  }

  /** Gives `target` all that `source` holds, sharing the files' blobs. */
  copyContents(source: Entry, target: Entry, filePermission: number, folderAttributes: Attributes): void {
    const pairs: [Entry, Entry][] = [[source, target]];
    for (const [original, copy] of pairs) {
      this.copyFiles(original, copy, filePermission);
      for (const folder of this.childFolders(original)) {
        pairs.push([folder, this.insert(copy, posix.basename(folder.path), folderAttributes)]);
      }
    }
  }

  private copyFiles(source: Entry, target: Entry, permission: number): void {
    this.sql(
      `${INSERT} SELECT ?, name, 0, ?, ?, ?, length_bytes, replication, block_bytes, blob_id
       FROM hdfs_entries WHERE parent_id = ? AND NOT is_directory`,
    ).run(target.id, target.owner, permission, Date.now(), source.id);
  }

  move(entry: Entry, parent: Entry, name: string): void {
    const update = "UPDATE hdfs_entries SET parent_id = ?, name = ?, moved_at_ms = ? WHERE id = ?";
    this.sql(update).run(parent.id, name, Date.now(), entry.id);
  }

  /**
   * What has lain under `folder`, neither moved nor written, since before that time. A folder stands for
   * all that it holds.
   */
  lyingSince(folder: Entry, beforeMs: number): Entry[] {
    const unmoved = this.sql<Row>(`${SELECT} WHERE parent_id = ? AND moved_at_ms < ?`).raw();
    const childCount = this.sql<number>("SELECT count(*) FROM hdfs_entries WHERE parent_id = ?").pluck();
    const found: Entry[] = [];
    const holdsOnlyOld = (parent: Entry): boolean => {
      let oldCount = 0;
      for (const entry of unmoved.all(parent.id, beforeMs).map((row) => toEntry(parent.path, row))) {
        const start = found.length;
        const isWhole = !entry.isDirectory || holdsOnlyOld(entry);
        // A folder's own time moves whenever something leaves it, so it counts only for an empty one.
        if (!isWhole || (found.length === start && entry.modifiedAtMs >= beforeMs)) continue;
        found.splice(start, found.length, entry);
        oldCount++;
      }
      return oldCount === childCount.get(parent.id);
    };
    holdsOnlyOld(folder);
    return found;
  }

  set(entry: Entry, column: "permission" | "replication" | "modified_at_ms", value: number): void {
    this.sql(`UPDATE hdfs_entries SET ${column} = ? WHERE id = ?`).run(value, entry.id);
  }

  setContents(file: Entry, blobId: BlobId | null, lengthBytes: number): void {
    const update = "UPDATE hdfs_entries SET blob_id = ?, length_bytes = ?, modified_at_ms = ? WHERE id = ?";
    this.sql(update).run(blobId, lengthBytes, Date.now(), file.id);
  }

  /** Whether it holds too much to be gone through in one transaction. */
  isLarge(entry: Entry): boolean {
    const query = `${FOLDERS} SELECT 1 FROM folders CROSS JOIN hdfs_entries ON parent_id = folders.id
      LIMIT 1 OFFSET ${ENTRIES_AT_ONCE}`;
    return entry.isDirectory && this.sql(query).get(entry.id) !== undefined;
  }

  /** Tidy the data folder afterwards. */
  remove(entry: Entry): void {
    if (this.isLarge(entry)) {
      discardTree(this.sql, entry.id);
      return;
    }
    if (entry.isDirectory)
      this.sql(`${FOLDERS} DELETE FROM hdfs_entries WHERE parent_id IN folders`).run(entry.id);
    this.sql("DELETE FROM hdfs_entries WHERE id = ?").run(entry.id);
  }

  summarize(entry: Entry): ContentSummary {
    const { lengthBytes, replication } = entry;
    if (!entry.isDirectory)
      return { folderCount: 0, fileCount: 1, lengthBytes, consumedBytes: lengthBytes * replication };
    return this.sql<ContentSummary>(
      `${FOLDERS} SELECT 1 + total(is_directory) AS folderCount, total(NOT is_directory) AS fileCount,
         total(length_bytes) AS lengthBytes, total(length_bytes * replication) AS consumedBytes
       FROM hdfs_entries WHERE parent_id IN folders`,
    ).get(entry.id)!;
  }

  /** Something under `folder` whose mode lacks any of the bits. An empty folder needs none. */
  findLacking(folder: Entry, folderBits: number, fileBits: number): Entry | undefined {
    const id = this.sql<number>(
      `${FOLDERS} SELECT id FROM hdfs_entries entry WHERE parent_id IN folders AND iif(is_directory,
         ~permission & ? AND EXISTS (SELECT 1 FROM hdfs_entries WHERE parent_id = entry.id), ~permission & ?)`,
    )
      .pluck()
      .get(folder.id, folderBits, fileBits);
    return id === undefined ? undefined : this.byId(id);
  }

  private byId(id: number): Entry {
    if (id === ROOT_ID) return this.root;
    const parentId = this.sql<number>("SELECT parent_id FROM hdfs_entries WHERE id = ?").pluck().get(id)!;
    return toEntry(this.byId(parentId).path, this.sql<Row>(`${SELECT} WHERE id = ?`).raw().get(id)!);
  }
}
