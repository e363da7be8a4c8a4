import type { BlobBase, BlobStore, BlobWriter } from "@howdah/storage";
import { totalBytes } from "@howdah/storage/blobs/write-all";
import type { StagedFile } from "../file-system.ts";
import type { Contents } from "./edit.ts";
import { rethrowPlainly } from "./storage-errors.ts";
import type { Amount, Usage } from "./usage.ts";

/** Contents that have no name yet, but already count against their writer's quota. */
export class PendingFile implements StagedFile {
  readonly held: Amount = { bytes: 0, entries: 0 };
  private readonly blob: BlobWriter;
  private refusal: unknown;

  constructor(
    private readonly blobs: BlobStore,
    private readonly usage: Usage,
    isNewEntry: boolean,
  ) {
    usage.reserve(this.held, { bytes: 0, entries: Number(isNewEntry) });
    this.blob = blobs.create();
  }

  async write(chunks: readonly Uint8Array[]): Promise<void> {
    if (this.refusal) throw this.refusal;
    try {
      this.usage.reserve(this.held, { bytes: totalBytes(chunks), entries: 0 });
      await this.blob.write(chunks).catch(rethrowPlainly);
    } catch (error) {
      // The contents now have a hole, so they must never get a name.
      this.refusal = error;
      await this.discard();
      throw error;
    }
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
}
