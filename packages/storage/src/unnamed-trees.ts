import type { Committer } from "./committer.ts";
import { type Leases, leasedName, namesWithoutHolder } from "./leases.ts";
import type { Statements } from "./statements.ts";

/** So many HDFS entries are read, made or deleted without holding up the event loop. */
export const ENTRIES_AT_ONCE = 1000;

// No entry has these ids, so no path leads to the folders that have them as parents.
const GROWING = -1;
const DISCARDED = -2;
const DISCARD = `UPDATE hdfs_entries SET parent_id = ${DISCARDED}, name = id`;

/** Takes a folder out of the namespace at once. Its rows go when the data folder is tidied. */
export function discardTree(sql: Statements, folderId: number): void {
  sql(`${DISCARD} WHERE id = ?`).run(folderId);
}

/** HDFS folders that are too large to be made or deleted in one transaction, and meanwhile have no path. */
export class UnnamedTrees {
  private serial = 0;

  constructor(
    private readonly sql: Statements,
    private readonly leases: Leases,
    private readonly committer: Committer,
  ) {}

  /** A folder that is put here is discarded if this process ends before it has been moved. */
  placeToGrow(): { parentId: number; name: string } {
    return { parentId: GROWING, name: leasedName(this.leases.ownId, ++this.serial) };
  }

  /** Does nothing if the folder has been moved from its place to grow. */
  discardGrowing(name: string): void {
    this.sql(`${DISCARD} WHERE parent_id = ${GROWING} AND name = ?`).run(name);
  }

  async collect(): Promise<void> {
    const growing = this.sql<string>(`SELECT name FROM hdfs_entries WHERE parent_id = ${GROWING}`).pluck();
    const names = growing.all();
    if (names.length > 0)
      for (const name of namesWithoutHolder(names, this.leases)) this.discardGrowing(name);
    if (this.nextDiscarded() !== undefined) await this.committer.commitSteps(() => this.deleteSome());
  }

  private nextDiscarded(): number | undefined {
    return this.sql<number>(`SELECT id FROM hdfs_entries WHERE parent_id = ${DISCARDED} LIMIT 1`)
      .pluck()
      .get();
  }

  /** Ids are used again, so a folder's row goes only once no other names it as its parent. False at the end. */
  private deleteSome(): boolean {
    const children = this.sql<[id: number, isDirectory: number]>(
      "SELECT id, is_directory FROM hdfs_entries WHERE parent_id = ? LIMIT ?",
    ).raw();
    const remove = this.sql("DELETE FROM hdfs_entries WHERE id = ?");
    for (let room = ENTRIES_AT_ONCE; room > 0; room--) {
      const folderId = this.nextDiscarded();
      if (folderId === undefined) return false;
      const some = children.all(folderId, room);
      for (const [id, isDirectory] of some) {
        if (isDirectory) discardTree(this.sql, id);
        else remove.run(id);
      }
      if (some.length < room) remove.run(folderId);
      room -= some.length;
    }
    return true;
  }
}
