import type { BlobBase, BlobStore, BlobWriter } from "@howdah/storage";
import { totalBytes } from "@howdah/storage/blobs/write-all";
import type { StagedFile, StagedOnDisk } from "../file-system.ts";
import type { Contents } from "./edit.ts";
import { rethrowPlainly } from "./storage-errors.ts";
import type { Amount, Usage } from "./usage.ts";

/** Contents that have no name yet, but already count against their writer's quota. */
export class PendingFile implements StagedFile {
  readonly held: Amount = { bytes: 0, entries: 0 };
  protected readonly blob: BlobWriter;
  private refusal: unknown;

  constructor(
    private readonly blobs: BlobStore,
    protected readonly usage: Usage,
    isNewEntry: boolean,
  ) {
    usage.reserve(this.held, { bytes: 0, entries: Number(isNewEntry) });
    this.blob = blobs.create();
  }

  write(chunks: readonly Uint8Array[]): Promise<void> {
    return this.add(totalBytes(chunks), () => this.blob.write(chunks));
  }

  async finish(): Promise<void> {
    if (this.refusal) throw this.refusal;
    await this.blob.finish().catch(rethrowPlainly);
  }

  /** Call this in the transaction that names the contents. They follow `base`, if there is one. */
  store(base?: BlobBase): Contents {
    const { lengthBytes } = this.blob.contents();
    const blobId = lengthBytes === 0 ? (base?.id ?? null) : this.blobs.insert(this.blob, base);
    return { lengthBytes: (base?.lengthBytes ?? 0) + lengthBytes, blobId };
  }

  async discard(): Promise<void> {
    this.usage.release(this.held);
    await this.blob.close().catch(rethrowPlainly);
  }

  protected async add(bytes: number, addToBlob: () => Promise<void>): Promise<void> {
    if (this.refusal) throw this.refusal;
    try {
      this.usage.reserve(this.held, { bytes, entries: 0 });
      await addToBlob().catch(rethrowPlainly);
    } catch (error) {
      // The contents now have a hole, so they must never get a name.
      this.refusal = error;
      await this.discard();
      throw error;
    }
  }
}

export class PendingOnDisk extends PendingFile implements StagedOnDisk {
  diskPath = "";

  static async create(blobs: BlobStore, usage: Usage): Promise<PendingOnDisk> {
    const file = new PendingOnDisk(blobs, usage, false);
    await file.add(0, async () => {
      file.diskPath = await file.blob.lend();
    });
    return file;
  }

  begin(): void {
    this.usage.reserve(this.held, { bytes: 0, entries: 1 });
  }

  grow(addedBytes: number): Promise<void> {
    return this.add(addedBytes, () => this.blob.grow(addedBytes));
  }
}
