import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { type BlobReader, DiskReader, MemoryReader } from "./blob-reader.ts";
import { totalBytes, writeAll } from "./write-all.ts";

/** Up to this size a blob lives in its row, where it costs no file and no fsync of its own. */
const INLINE_BYTES = 64 * 1024;
/** Syncing this often, in the background, leaves little for `finish` to wait for. */
const SYNC_EVERY_BYTES = 8 * 1024 * 1024;

/** What the writers of one store share. */
export interface WritingSpace {
  readonly folder: string;
  /** Memory left for small blobs that are not yet in the database. Past it, they go to files. */
  spareInlineBytes: number;
  /** Throws if the disk cannot spare this much. */
  checkRoom(bytes: number): void;
  claimFile(): string;
  releaseFile(name: string): Promise<void>;
  syncFolder(): Promise<void>;
}

export interface BlobContents {
  readonly lengthBytes: number;
  readonly fileName: string | null;
  readonly bytes: Buffer | null;
}

/** Write, `finish`, then `BlobStore.insert` in a transaction. Always `close`. */
export class BlobWriter {
  lengthBytes = 0;
  private state: "writing" | "finished" | "failed" | "closed" = "writing";
  private inline: Buffer[] = [];
  private fileName: string | null = null;
  private handle: FileHandle | undefined;
  private step: Promise<unknown> = Promise.resolve();
  private syncedBytes = 0;
  private backgroundSync: Promise<void> | undefined;

  constructor(private readonly space: WritingSpace) {}

  /** Appends the chunks, which may be reused once this settles. */
  write(chunks: readonly Uint8Array[]): Promise<void> {
    return this.inTurn(async () => {
      const addedBytes = totalBytes(chunks);
      if (addedBytes === 0) return;
      this.lengthBytes += addedBytes;
      if (!this.handle && this.lengthBytes <= INLINE_BYTES && addedBytes <= this.space.spareInlineBytes) {
        this.space.spareInlineBytes -= addedBytes;
        // One buffer, because a byte at a time would cost far more in objects than in bytes.
        this.inline = [Buffer.concat([...this.inline, ...chunks])];
        return;
      }
      this.space.checkRoom(addedBytes);
      this.handle ??= await this.createFile();
      await writeAll(this.handle, [...this.takeInline(), ...chunks]);
      this.syncInBackground(this.handle);
    });
  }

  /** In place of `write`: makes the file for another process to fill, and gives its path. */
  async lend(): Promise<string> {
    await this.inTurn(async () => {
      this.handle = await this.createFile();
    });
    return join(this.space.folder, this.fileName!);
  }

  /** Counts what has been added to the lent file. */
  grow(addedBytes: number): Promise<void> {
    return this.inTurn(async () => {
      this.lengthBytes += addedBytes;
      this.space.checkRoom(addedBytes);
      this.syncInBackground(this.handle!);
    });
  }

  /** Ends the writing. A blob that has a file is on the disk when this resolves. */
  finish(): Promise<void> {
    return this.inTurn(async () => {
      if (this.handle) {
        await Promise.all([this.backgroundSync, this.handle.datasync(), this.space.syncFolder()]);
        await this.handle.close();
      }
      if (this.state === "writing") this.state = "finished";
    });
  }

  contents(): BlobContents {
    if (this.state !== "finished") throw new Error(`A blob that is ${this.state} cannot be stored.`);
    const bytes = this.fileName === null ? (this.inline[0] ?? Buffer.alloc(0)) : null;
    return { lengthBytes: this.lengthBytes, fileName: this.fileName, bytes };
  }

  /** Reads a finished blob that has no row. */
  open(): BlobReader {
    const { lengthBytes, fileName, bytes } = this.contents();
    return bytes ? new MemoryReader(bytes) : new DiskReader(join(this.space.folder, fileName!), lengthBytes);
  }

  /** Frees everything but a file that a row has come to name. Safe at any point, and twice. */
  async close(): Promise<void> {
    this.state = "closed";
    await this.step;
    this.takeInline();
    await this.handle?.close();
    if (this.fileName !== null) await this.space.releaseFile(this.fileName);
  }

  /** Steps never overlap, and after one has failed the blob has a hole, so none may follow. */
  private inTurn(action: () => Promise<void>): Promise<void> {
    const result = this.step.then(() => {
      if (this.state !== "writing") throw new Error(`A blob that is ${this.state} cannot be written to.`);
      return action();
    });
    this.step = result.catch(() => {
      if (this.state === "writing") this.state = "failed";
    });
    return result;
  }

  private createFile(): Promise<FileHandle> {
    this.fileName = this.space.claimFile();
    return open(join(this.space.folder, this.fileName), "wx", 0o600);
  }

  private takeInline(): Buffer[] {
    this.space.spareInlineBytes += totalBytes(this.inline);
    return this.inline.splice(0);
  }

  private syncInBackground(handle: FileHandle): void {
    if (this.backgroundSync || this.lengthBytes - this.syncedBytes < SYNC_EVERY_BYTES) return;
    this.syncedBytes = this.lengthBytes;
    this.backgroundSync = handle.datasync().then(() => {
      this.backgroundSync = undefined;
    });
    // The kernel reports a failed sync only once, so it stays in place for `finish` to throw.
    this.backgroundSync.catch(() => {});
  }
}
