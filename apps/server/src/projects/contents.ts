import { isUtf8Text } from "@howdah/compiler/source-text";
import type { ByteSink } from "@howdah/hdfs/file-system";
import { projectLimits } from "@howdah/protocol/projects";
import type { BlobStore, BlobWriter } from "@howdah/storage";
import { refusals } from "./errors.ts";

const maxHeldChunks = 1024;

/** Text that the editor can open, or a finished blob. */
export type Contents = string | BlobWriter;

/** Takes a file's bytes. They stay in memory only while they are few enough to be text. */
export class ContentsWriter implements ByteSink {
  private lengthBytes = 0;
  private held: Buffer[] = [];
  private blob: BlobWriter | undefined;

  constructor(private readonly blobs: BlobStore) {}

  async write(chunks: readonly Uint8Array[]): Promise<void> {
    for (const chunk of chunks) this.lengthBytes += chunk.length;
    if (this.lengthBytes > projectLimits.projectBytes) throw refusals.tooLarge();
    if (this.lengthBytes > projectLimits.textBytes) await this.writeToBlob(chunks);
    else this.held.push(Buffer.concat(chunks));
    // A byte at a time would cost far more in objects than in bytes.
    if (this.held.length > maxHeldChunks) this.held = [Buffer.concat(this.held)];
  }

  async finish(): Promise<Contents> {
    if (!this.blob) {
      const bytes = Buffer.concat(this.held);
      if (isUtf8Text(bytes)) return bytes.toString();
    }
    const blob = await this.writeToBlob([]);
    await blob.finish();
    return blob;
  }

  async discard(): Promise<void> {
    this.held = [];
    await this.blob?.close();
  }

  private async writeToBlob(chunks: readonly Uint8Array[]): Promise<BlobWriter> {
    this.blob ??= this.blobs.create();
    await this.blob.write([...this.held.splice(0), ...chunks]);
    return this.blob;
  }
}
