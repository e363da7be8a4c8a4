import { type FileHandle, open, rm } from "node:fs/promises";
import { join } from "node:path";
import type { TemporaryFolder } from "@howdah/storage";
import { DiskReader, MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { totalBytes, writeAll } from "@howdah/storage/blobs/write-all";
import { rethrowPlainly } from "../built-in/storage-errors.ts";
import type { Amount, QuotaLimits } from "../built-in/usage.ts";
import type { FileReader, StagedFile } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";

/** For all of an overlay's files together. A small run never touches the disk. */
const MEMORY_BYTES = 4 << 20;
const MAX_MEMORY_CHUNKS = 256;

/** Holds what is written to an overlay. A file that once had a name stays readable until `close`. */
export class ScratchStore {
  readonly used: Amount = { bytes: 0, entries: 0 };
  spareMemoryBytes = MEMORY_BYTES;
  private readonly files = new Set<ScratchFile>();
  private folder: Promise<TemporaryFolder> | undefined;
  private diskFileCount = 0;

  constructor(
    private readonly makeFolder: () => Promise<TemporaryFolder>,
    readonly limits: QuotaLimits,
  ) {}

  create(): ScratchFile {
    this.charge({ bytes: 0, entries: 1 });
    const file = new ScratchFile(this);
    this.files.add(file);
    return file;
  }

  charge({ bytes, entries }: Amount): void {
    const { used, limits } = this;
    if (used.bytes + bytes > limits.maxBytes || used.entries + entries > limits.maxEntries) {
      throw new FileSystemError(
        "QuotaExceededException",
        `A run in scratch space may write ${limits.maxBytes} bytes and ${limits.maxEntries} files at most. Try it on a smaller input.`,
      );
    }
    used.bytes += bytes;
    used.entries += entries;
  }

  async newDiskPath(): Promise<string> {
    this.folder ??= this.makeFolder();
    return join((await this.folder).path, String(++this.diskFileCount));
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.files].map((file) => file.discard()));
    await this.folder?.then(
      (folder) => folder.remove(),
      () => {},
    );
  }
}

export class ScratchFile implements StagedFile {
  lengthBytes = 0;
  private state: "writing" | "finished" | "named" | "discarded" = "writing";
  private chunks: Buffer[] = [];
  private diskPath: string | undefined;
  private handle: FileHandle | undefined;
  /** Stays rejected after a failed write, since the contents then have a hole. */
  private writing: Promise<void> = Promise.resolve();

  constructor(private readonly store: ScratchStore) {}

  write(chunks: readonly Uint8Array[]): Promise<void> {
    this.writing = this.writing.then(() => this.append(chunks).catch(rethrowPlainly));
    return this.writing;
  }

  async finish(): Promise<void> {
    await this.writing;
    this.expect("writing");
    this.state = "finished";
    await this.handle?.close();
  }

  /** From here on, `discard` does nothing. */
  keep(): void {
    this.expect("finished");
    this.state = "named";
  }

  async open(): Promise<FileReader> {
    if (this.diskPath) return new DiskReader(this.diskPath, this.lengthBytes);
    if (this.chunks.length !== 1) this.chunks = [Buffer.concat(this.chunks)];
    return new MemoryReader(this.chunks[0]!);
  }

  async discard(): Promise<void> {
    if (this.state === "named" || this.state === "discarded") return;
    this.state = "discarded";
    await this.writing.catch(() => {});
    this.takeChunks();
    this.store.charge({ bytes: -this.lengthBytes, entries: -1 });
    await this.handle?.close();
    if (this.diskPath) await rm(this.diskPath, { force: true });
  }

  private async append(chunks: readonly Uint8Array[]): Promise<void> {
    const { store } = this;
    const bytes = totalBytes(chunks);
    this.expect("writing");
    store.charge({ bytes, entries: 0 });
    this.lengthBytes += bytes;
    if (!this.handle && bytes <= store.spareMemoryBytes && this.chunks.length < MAX_MEMORY_CHUNKS) {
      store.spareMemoryBytes -= bytes;
      this.chunks.push(Buffer.concat(chunks));
      return;
    }
    this.diskPath ??= await store.newDiskPath();
    this.handle ??= await open(this.diskPath, "wx", 0o600);
    await writeAll(this.handle, [...this.takeChunks(), ...chunks]);
  }

  private takeChunks(): Buffer[] {
    this.store.spareMemoryBytes += totalBytes(this.chunks);
    return this.chunks.splice(0);
  }

  private expect(state: ScratchFile["state"]): void {
    if (this.state !== state) throw new Error(`A scratch file is ${this.state}, but should be ${state}.`);
  }
}
