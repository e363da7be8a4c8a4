import type { Exchange } from "../cluster/exchange.ts";
import type { StagedFile } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import type { Home } from "./home.ts";
import { refusalOf } from "./refusals.ts";

/** Less than this waits in memory, so that a small file holds no connection while it is written. */
const BATCH_BYTES = 256 * 1024;

/** Contents on their way into the user's staging folder, from which a rename gives them their name. */
export class PendingUpload implements StagedFile {
  /** Set once something may be on the cluster. */
  path: string | undefined;
  private batch: Buffer[] = [];
  private batchBytes = 0;
  private exchange: Exchange | undefined;
  private finishing: Promise<void> | undefined;
  private failure: unknown;

  constructor(
    private readonly home: Home,
    /** What refusals call the file. */
    readonly name: string,
    private readonly blockBytes?: number,
  ) {}

  write(chunks: readonly Uint8Array[]): Promise<void> {
    return this.step(async () => {
      const copy = Buffer.concat(chunks);
      this.batch.push(copy);
      this.batchBytes += copy.length;
      if (this.batchBytes >= BATCH_BYTES) await (await this.connect()).write(this.takeBatch());
    });
  }

  finish(): Promise<void> {
    return this.step(() => {
      this.finishing ??= this.connect().then(async (exchange) => {
        await (await exchange.finish(this.takeBatch())).text();
      });
      return this.finishing;
    });
  }

  /** Says that the contents have been given a name, so that there is nothing to discard. */
  release(): void {
    this.path = undefined;
  }

  async discard(): Promise<void> {
    this.failure ??= new FileSystemError("IOException", `${this.name} is closed`, this.name);
    this.exchange?.abort();
    this.batch = [];
    const { path } = this;
    this.path = undefined;
    // What cannot be deleted now is cleared away later, as abandoned.
    if (path) await this.home.remote.delete(path, false).catch(() => {});
  }

  /** After a failure the contents have a hole, so they must never get a name. */
  private async step(work: () => Promise<void>): Promise<void> {
    if (this.failure) throw this.failure;
    try {
      await work();
    } catch (error) {
      this.failure ??= refusalOf(error, this.name);
      await this.discard();
      throw this.failure;
    }
  }

  private async connect(): Promise<Exchange> {
    if (this.exchange) return this.exchange;
    const path = await this.home.newPendingPath();
    this.exchange = await this.home.remote.create(path, this.blockBytes);
    this.path = path;
    // It may have been discarded meanwhile.
    if (this.failure) throw this.failure;
    return this.exchange;
  }

  private takeBatch(): Buffer {
    const bytes = this.batch.length === 1 ? this.batch[0]! : Buffer.concat(this.batch);
    this.batch = [];
    this.batchBytes = 0;
    return bytes;
  }
}
