import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Database } from "better-sqlite3";
import type { Committer } from "../committer.ts";
import { reserveGuard } from "../disk-space.ts";
import { errorCode, isDiskFull } from "../errors.ts";
import { type Leases, leasedName, namesWithoutHolder } from "../leases.ts";
import type { Statements } from "../statements.ts";
import { syncPath } from "../sync-path.ts";
import { type BlobReader, DiskReader, JoinedReader, MemoryReader } from "./blob-reader.ts";
import { type BlobContents, BlobWriter, type WritingSpace } from "./blob-writer.ts";

const PENDING_INLINE_BYTES = 64 * 1024 * 1024;
/** Few enough that one round of collection does not hold up the event loop. */
const COLLECTION_BATCH = 500;
/** In place of a pin's array of ids. */
const EVERY_BLOB = "true";
const COLLECTABLE = `
  SELECT id FROM loose_blobs WHERE id NOT IN (SELECT value FROM blob_pins, json_each(blob_ids))
    AND NOT EXISTS (SELECT 1 FROM blob_pins WHERE blob_ids = '${EVERY_BLOB}')
  LIMIT ${COLLECTION_BATCH}`;

/** A piece that is smaller costs less to copy than to keep apart. */
const MIN_BASE_PIECE_BYTES = 2 ** 20;

export type BlobId = number;

/** A blob with which another begins. */
export interface BlobBase {
  readonly id: BlobId;
  readonly lengthBytes: number;
}

/** Its length counts the pieces before it too. */
type Piece = BlobBase & BlobContents & { readonly baseId: BlobId | null };

/** Write-once contents. A blob lives for as long as a row refers to it: see `blobReference`. */
export class BlobStore {
  private readonly space: WritingSpace;
  private readonly claimedFiles = new Set<string>();
  private readonly endedPins = new Set<number>();
  private serial = 0;

  constructor(
    private readonly folder: string,
    private readonly db: Database,
    private readonly sql: Statements,
    private readonly leases: Leases,
    private readonly committer: Committer,
  ) {
    this.space = {
      folder,
      spareInlineBytes: PENDING_INLINE_BYTES,
      checkRoom: reserveGuard(folder),
      claimFile: () => {
        const name = leasedName(leases.ownId, ++this.serial);
        this.claimedFiles.add(name);
        return name;
      },
      releaseFile: async (name) => {
        if (!this.hasRow(name)) await this.removeFiles([name]);
        this.claimedFiles.delete(name);
      },
      syncFolder: () => syncPath(folder, true),
    };
  }

  create(): BlobWriter {
    return new BlobWriter(this.space);
  }

  /** Call this in the transaction that adds a reference to the blob. */
  insert(finished: BlobWriter, base?: BlobBase): BlobId {
    const { lengthBytes, fileName, bytes } = finished.contents();
    const insert = this.sql("INSERT INTO blobs (length_bytes, file_name, bytes) VALUES (?, ?, ?)");
    const id = Number(insert.run((base?.lengthBytes ?? 0) + lengthBytes, fileName, bytes).lastInsertRowid);
    if (base) this.sql("INSERT INTO blob_bases VALUES (?, ?)").run(id, base.id);
    return id;
  }

  /** With `base`, only what follows that. Undefined if the blob has been collected. */
  open(id: BlobId, base?: BlobBase): BlobReader | undefined {
    const pieces = this.piecesOf(id);
    if (pieces.length === 0) return undefined;
    const readers: BlobReader[] = [];
    let start = base?.lengthBytes ?? 0;
    try {
      for (const { lengthBytes, fileName, bytes } of pieces.slice(
        1 + pieces.findIndex(({ id }) => id === base?.id),
      )) {
        readers.push(
          bytes ? new MemoryReader(bytes) : new DiskReader(join(this.folder, fileName!), lengthBytes - start),
        );
        start = lengthBytes;
      }
    } catch (error) {
      void Promise.allSettled(readers.map((reader) => reader.close()));
      throw error;
    }
    return readers.length === 1 ? readers[0] : new JoinedReader(readers);
  }

  /**
   * The beginning of a blob that a longer one should share, rather than copy. Each of its pieces is larger
   * than all that follow, so however often a blob grows it has few pieces, and a byte is copied few times.
   */
  baseOf(id: BlobId): BlobBase | undefined {
    const pieces = this.piecesOf(id);
    let base: BlobBase | undefined;
    for (const piece of pieces) {
      const ownBytes = piece.lengthBytes - (base?.lengthBytes ?? 0);
      if (ownBytes < MIN_BASE_PIECE_BYTES || ownBytes <= pieces.at(-1)!.lengthBytes - piece.lengthBytes)
        break;
      base = piece;
    }
    return base;
  }

  /** In order. None if the blob has been collected. */
  private piecesOf(id: BlobId): Piece[] {
    const find = this.sql<Piece>(`
      SELECT id, blob_id AS baseId, length_bytes AS lengthBytes, file_name AS fileName, bytes
      FROM blobs LEFT JOIN blob_bases USING (id) WHERE id = ?`);
    const pieces: Piece[] = [];
    for (let next: BlobId | null = id; next !== null; next = pieces[0]!.baseId) {
      const piece = find.get(next);
      if (!piece) return [];
      pieces.unshift(piece);
    }
    return pieces;
  }

  /** Keeps the blobs until the returned function is called, or this process ends. */
  pin(ids: Iterable<BlobId>): () => void {
    return this.addPin(JSON.stringify([...ids]));
  }

  /** Like `pin`, for every blob that there is or will be. */
  pinAll(): () => void {
    return this.addPin(EVERY_BLOB);
  }

  private addPin(idsJson: string): () => void {
    const pinNumber = ++this.serial;
    this.sql("INSERT INTO blob_pins VALUES (?, ?, ?)").run(this.leases.ownId, pinNumber, idsJson);
    return () => {
      this.endedPins.add(pinNumber);
      try {
        this.dropEndedPins();
      } catch (error) {
        // The work that held the pin is done, and the next collection tries again.
        if (!isDiskFull(error)) throw error;
      }
    };
  }

  private dropEndedPins(): void {
    for (const pinNumber of this.endedPins) {
      this.sql("DELETE FROM blob_pins WHERE lease_id = ? AND pin_number = ?").run(
        this.leases.ownId,
        pinNumber,
      );
      this.endedPins.delete(pinNumber);
    }
  }

  hasUnfinishedWork(): boolean {
    const pin = this.sql("SELECT 1 FROM blob_pins WHERE lease_id = ?").get(this.leases.ownId);
    return pin !== undefined || this.claimedFiles.size > 0;
  }

  /** Deletes the blobs that have lost their last reference. */
  async collect(): Promise<void> {
    this.dropEndedPins();
    while (this.sql(COLLECTABLE).get()) {
      const names = this.db.transaction(() => this.deleteLooseRows()).immediate();
      // The rows go first, and durably, so that no crash can leave a row without its file.
      await (names.length > 0 ? this.committer.commit(() => {}) : setImmediate());
      await this.removeFiles(names);
    }
  }

  /** Drops the pins of processes that have ended, and the files that they never gave a row. */
  async recover(): Promise<void> {
    const holders = this.sql<string>("SELECT DISTINCT lease_id FROM blob_pins").pluck().all();
    for (const id of holders.filter((holder) => !this.leases.isAlive(holder))) {
      this.sql("DELETE FROM blob_pins WHERE lease_id = ?").run(id);
    }
    const names = namesWithoutHolder(await readdir(this.folder), this.leases);
    await this.removeFiles(await this.committer.commit(() => names.filter((name) => !this.hasRow(name))));
  }

  private hasRow(fileName: string): boolean {
    return this.sql("SELECT 1 FROM blobs WHERE file_name = ?").get(fileName) !== undefined;
  }

  private deleteLooseRows(): string[] {
    const ids = this.sql<BlobId>(`DELETE FROM loose_blobs WHERE id IN (${COLLECTABLE}) RETURNING id`);
    const deleteBlob = this.sql<string | null>("DELETE FROM blobs WHERE id = ? RETURNING file_name").pluck();
    return ids
      .pluck()
      .all()
      .flatMap((id) => {
        try {
          return deleteBlob.all(id).filter((name) => name !== null);
        } catch (error) {
          if (errorCode(error) === "SQLITE_CONSTRAINT_FOREIGNKEY") return [];
          throw error;
        }
      });
  }

  private async removeFiles(names: readonly string[]): Promise<void> {
    for (const name of names) await rm(join(this.folder, name), { force: true });
  }
}
