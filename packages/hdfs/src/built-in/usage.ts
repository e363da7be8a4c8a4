import type { DataFolder } from "@howdah/storage";
import type { ContentSummary, Quota } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";

export interface QuotaLimits {
  readonly maxBytes: number;
  readonly maxEntries: number;
}

export const DEFAULT_QUOTA: QuotaLimits = { maxBytes: 20 * 2 ** 30, maxEntries: 250_000 };

export interface Amount {
  bytes: number;
  entries: number;
}

export function summarizedAmount({ folderCount, fileCount, lengthBytes }: ContentSummary): Amount {
  return { entries: folderCount + fileCount, bytes: lengthBytes };
}

/** For each data folder and user, what this process is writing and has not yet committed. */
const reservations = new WeakMap<DataFolder, Map<string, Amount>>();

/** Grows with every change to the user's files. */
export function revisionOf(sql: DataFolder["sql"], user: string): number {
  return sql<number>("SELECT revision FROM hdfs_usage WHERE owner = ?").pluck().get(user)!;
}

/** One user's account against their quota. */
export class Usage {
  private readonly reserved: Amount;

  constructor(
    private readonly folder: DataFolder,
    private readonly user: string,
    private readonly limits: QuotaLimits,
  ) {
    const byUser = reservations.get(folder) ?? new Map<string, Amount>();
    this.reserved = byUser.get(user) ?? { bytes: 0, entries: 0 };
    reservations.set(folder, byUser.set(user, this.reserved));
  }

  quota(): Quota {
    const stored = this.folder
      .sql<Amount>("SELECT used_bytes AS bytes, used_entries AS entries FROM hdfs_usage WHERE owner = ?")
      .get(this.user)!;
    return {
      ...this.limits,
      usedBytes: stored.bytes + this.reserved.bytes,
      usedEntries: stored.entries + this.reserved.entries,
    };
  }

  checkRoomFor({ bytes, entries }: Amount): void {
    if (bytes <= 0 && entries <= 0) return;
    const { usedBytes, maxBytes, usedEntries, maxEntries } = this.quota();
    if (bytes > 0 && usedBytes + bytes > maxBytes) {
      this.refuse("DiskSpace quota", `quota = ${maxBytes} B but diskspace consumed = ${usedBytes + bytes} B`);
    }
    if (entries > 0 && usedEntries + entries > maxEntries) {
      this.refuse(
        "NameSpace quota (directories and files)",
        `quota=${maxEntries} file count=${usedEntries + entries}`,
      );
    }
  }

  /** Adds `more` to what a writer holds. */
  reserve(held: Amount, more: Amount): void {
    this.checkRoomFor(more);
    for (const account of [held, this.reserved]) {
      account.bytes += more.bytes;
      account.entries += more.entries;
    }
  }

  release(held: Amount): void {
    this.reserve(held, { bytes: -held.bytes, entries: -held.entries });
  }

  /** Books a change in the transaction that makes it. What the writers held becomes part of it. */
  charge(change: Amount, held: readonly Amount[]): void {
    const beyondHeld = { ...change };
    for (const { bytes, entries } of held) {
      beyondHeld.bytes -= bytes;
      beyondHeld.entries -= entries;
    }
    this.checkRoomFor(beyondHeld);
    this.folder
      .sql(
        `UPDATE hdfs_usage SET used_bytes = used_bytes + ?, used_entries = used_entries + ?, revision = revision + 1
         WHERE owner = ?`,
      )
      .run(change.bytes, change.entries, this.user);
    for (const amount of held) this.release(amount);
  }

  private refuse(quota: string, figures: string): never {
    const home = `/user/${this.user}`;
    throw new FileSystemError(
      "QuotaExceededException",
      `The ${quota} of ${home} is exceeded: ${figures}. Delete files that you no longer need, those in .Trash too.`,
      home,
    );
  }
}
