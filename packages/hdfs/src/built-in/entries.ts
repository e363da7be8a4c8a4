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

/** What the copy of a tree has in place of its originals' attributes. It keeps the rest. */
export type CopyStamps = Record<"folder" | "file", Pick<Attributes, "owner" | "permission" | "modifiedAtMs">>;

interface AgedFolder {
  readonly folder: Entry;
  readonly parent?: AgedFolder;
  /** Whether all that it holds is old, at any depth. */
  isOld: boolean;
}

type Row = [number, string, number, string, number, number, number, number, number, BlobId | null];

const ATTRIBUTES =
  "is_directory, owner, permission, modified_at_ms, length_bytes, replication, block_bytes, blob_id";
const SELECT = `SELECT id, name, ${ATTRIBUTES} FROM hdfs_entries`;
const INSERT = `INSERT INTO hdfs_entries (parent_id, name, ${ATTRIBUTES})`;
const IS_OLD_FILE = "NOT is_directory AND max(moved_at_ms, modified_at_ms) < ?";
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

  /** Puts a copy of `original` in `parent`. A file's shares its blob, and a folder's is empty. */
  insertCopy(parent: Entry, original: Entry, stamps: CopyStamps): Entry {
    const stamp = original.isDirectory ? stamps.folder : stamps.file;
    return this.insert(parent, posix.basename(original.path), { ...original, ...stamp });
  }

  /** Gives `target` a copy of all that `source` holds. */
  copyContents(source: Entry, target: Entry, stamps: CopyStamps): void {
    // One statement for a folder's files is faster than `insertCopy` for each.
    const copyFiles = this.sql(
      `${INSERT} SELECT ?, name, 0, :owner, :permission, :modifiedAtMs, length_bytes, replication, block_bytes, blob_id
       FROM hdfs_entries WHERE parent_id = ? AND NOT is_directory`,
    );
    const pairs: [Entry, Entry][] = [[source, target]];
    for (const [original, copy] of pairs) {
      copyFiles.run(copy.id, original.id, stamps.file);
      for (const folder of this.childFolders(original))
        pairs.push([folder, this.insertCopy(copy, folder, stamps)]);
    }
  }

  move(entry: Entry, parent: Entry, name: string): void {
    const update = "UPDATE hdfs_entries SET parent_id = ?, name = ?, moved_at_ms = ? WHERE id = ?";
    this.sql(update).run(parent.id, name, Date.now(), entry.id);
  }

  /**
   * What has lain under `top`, neither moved nor written, since before that time. A folder stands for
   * all that it holds. What has been given may be removed before the rest is asked for.
   */
  *lyingSince(top: Entry, beforeMs: number): Generator<Entry> {
    const oldFiles = this.sql<Row>(
      `${SELECT} WHERE ${IS_OLD_FILE} AND parent_id = ? AND name > ? ORDER BY name LIMIT ${ENTRIES_AT_ONCE}`,
    ).raw();
    for (const { folder, parent, isOld } of this.unmovedFolders(top, beforeMs)) {
      if (parent?.isOld) continue;
      if (isOld) yield folder;
      else
        for (let rows = oldFiles.all(beforeMs, folder.id, ""); rows.length > 0; ) {
          for (const row of rows) yield toEntry(folder.path, row);
          rows = oldFiles.all(beforeMs, folder.id, rows.at(-1)![1]);
        }
    }
  }

  /** Parents first. There is no recursion, because renames can make a tree of any depth. */
  private unmovedFolders(top: Entry, beforeMs: number): AgedFolder[] {
    const unmoved = this.sql<Row>(`${SELECT} WHERE is_directory AND moved_at_ms < ? AND parent_id = ?`).raw();
    const counts = this.sql<[children: number, oldFiles: number]>(
      `SELECT count(*), total(${IS_OLD_FILE}) FROM hdfs_entries WHERE parent_id = ?`,
    ).raw();
    const all: AgedFolder[] = [{ folder: top, isOld: false }];
    for (const aged of all) {
      const { id, path, modifiedAtMs } = aged.folder;
      const [childCount, oldFileCount] = counts.get(beforeMs, id)!;
      const rows = oldFileCount < childCount ? unmoved.all(beforeMs, id) : [];
      for (const row of rows) all.push({ folder: toEntry(path, row), parent: aged, isOld: false });
      // A folder's own time moves whenever something leaves it, so it counts only for an empty one.
      if (aged.parent)
        aged.isOld = childCount === 0 ? modifiedAtMs < beforeMs : oldFileCount + rows.length === childCount;
    }
    for (const { parent, isOld } of all.toReversed()) if (parent && !isOld) parent.isOld = false;
    return all;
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

  /** Whether the mode of `folder`, or of anything under it, lacks any of the bits. */
  hasModeLacking(folder: Entry, folderBits: number, fileBits: number): boolean {
    const query = `${FOLDERS} SELECT 1 FROM hdfs_entries
      WHERE parent_id IN folders AND ~permission & iif(is_directory, ?, ?)`;
    return (
      (~folder.permission & folderBits) !== 0 ||
      this.sql(query).get(folder.id, folderBits, fileBits) !== undefined
    );
  }
}
