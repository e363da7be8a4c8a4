import { fstatSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { MAX_BODY_BYTES, MAX_UNCOUNTED_BYTES, type Worker } from "@howdah/sandbox";

const READ_BACK_BYTES = 2 * MAX_BODY_BYTES;

/** A file that a worker writes itself. The host reads what it is told of, and lets the file grow no further. */
export class AppendedFile {
  /** What the worker has told of. */
  lengthBytes = 0;
  private buffer: Buffer | undefined;
  private unread: Buffer = Buffer.alloc(0);

  constructor(
    readonly handle: FileHandle,
    private readonly worker: Worker,
  ) {}

  /** The next bytes of the file, good until the next call. */
  async take(lengthBytes: number): Promise<Buffer> {
    if (this.unread.length < lengthBytes) {
      this.buffer ??= Buffer.allocUnsafeSlow(READ_BACK_BYTES);
      const { bytesRead } = await this.handle.read(this.buffer, 0, READ_BACK_BYTES, this.lengthBytes);
      this.unread = this.buffer.subarray(0, bytesRead);
      if (bytesRead < lengthBytes) throw this.refuse();
    }
    const bytes = this.unread.subarray(0, lengthBytes);
    this.unread = this.unread.subarray(lengthBytes);
    this.lengthBytes += lengthBytes;
    return bytes;
  }

  /** Kills a worker that writes more than it tells of, which no quota would count. */
  audit(): void {
    if (fstatSync(this.handle.fd).size > this.lengthBytes + MAX_UNCOUNTED_BYTES) this.refuse();
  }

  /** Waits until the worker is gone, since only then can the file change no more. */
  async seal(): Promise<void> {
    this.buffer = undefined;
    this.unread = Buffer.alloc(0);
    await this.worker.exited;
    if ((await this.handle.stat()).size !== this.lengthBytes) throw this.refuse();
  }

  private refuse(): Error {
    return this.worker.refuse("a file does not hold what the task said it wrote");
  }
}
