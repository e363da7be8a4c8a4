import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { DataFolder } from "@howdah/storage";
import { ENTRIES_AT_ONCE } from "@howdah/storage/unnamed-trees";
import { copyStamps, folderAttributes } from "./edit.ts";
import { Entries, type Entry } from "./entries.ts";
import { Sharing } from "./sharing.ts";
import { type Amount, revisionOf } from "./usage.ts";
import { type TreeWork, UserView } from "./user-view.ts";

/** What a folder took of its owner's quota, itself included, when their files had that revision. */
export interface Survey {
  readonly amount: Amount;
  readonly revision: number;
}

function amountOf(entries: readonly Entry[]): Amount {
  return { entries: entries.length, bytes: entries.reduce((sum, entry) => sum + entry.lengthBytes, 0) };
}

/**
 * Slow work on a folder with many entries, in slices between which the server answers others. It reads the
 * folder as it was at one moment, and changes nothing that has a path.
 */
export class LargeTree {
  constructor(
    private readonly folder: DataFolder,
    private readonly user: string,
    private readonly path: string,
  ) {}

  /** Throws unless the user may delete all that the folder holds. */
  survey(): Promise<Survey> {
    return this.folder.readSnapshot(async (sql) => {
      const amount = { bytes: 0, entries: 1 };
      for (const slice of this.slices(sql, "delete")) {
        amount.bytes += amountOf(slice).bytes;
        amount.entries += slice.length;
        await setImmediate();
      }
      return { amount, revision: revisionOf(sql, this.user) };
    });
  }

  /** Copies the folder's contents into one that has no path, which `giveName` must move into place. */
  async copy(
    owner: string,
    giveName: (copy: Entry) => Promise<void>,
    reserve?: (amount: Amount) => void,
  ): Promise<void> {
    const { folder } = this;
    const entries = new Entries(folder);
    const stamps = copyStamps(owner);
    const { parentId, name } = folder.unnamedTrees.placeToGrow();
    const top = entries.insert({ id: parentId, path: "/" }, name, folderAttributes(owner));
    const copies = new Map([[this.path, top]]);
    const insertAll = (slice: readonly Entry[]): void => {
      for (const entry of slice) {
        const copy = entries.insertCopy(copies.get(posix.dirname(entry.path))!, entry, stamps);
        if (copy.isDirectory) copies.set(entry.path, copy);
      }
    };
    let unpin: (() => void) | undefined;
    try {
      // The files may be deleted while they are copied.
      unpin = folder.blobs.pinAll();
      reserve?.(amountOf([top]));
      // All is read before any is written, because the database's log grows for as long as a snapshot is open.
      const slices: Entry[][] = [];
      await folder.readSnapshot(async (sql) => {
        for (const slice of this.slices(sql, "copy")) {
          reserve?.(amountOf(slice));
          slices.push(slice);
          await setImmediate();
        }
      });
      await folder.commitSteps(() => {
        insertAll(slices.shift()!);
        return slices.length > 0;
      });
      await giveName(top);
    } catch (error) {
      folder.unnamedTrees.discardGrowing(name);
      throw error;
    } finally {
      unpin?.();
      folder.tidySoon();
    }
  }

  private *slices(sql: DataFolder["sql"], work: TreeWork): Generator<Entry[]> {
    const view = new UserView(new Entries({ sql }), this.user, new Sharing(this.folder, this.user));
    let slice: Entry[] = [];
    let reads = 0;
    for (const page of view.walk(view.existing(this.path), work)) {
      slice.push(...page);
      // An empty folder costs a read too.
      if (++reads + slice.length < ENTRIES_AT_ONCE) continue;
      yield slice;
      slice = [];
      reads = 0;
    }
    yield slice;
  }
}
