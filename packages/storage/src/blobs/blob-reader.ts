import { close, openSync, read } from "node:fs";
import { Readable } from "node:stream";
import { promisify } from "node:util";

const STREAM_CHUNK_BYTES = 1 << 20;
const FIRST_STREAM_CHUNK_BYTES = 1 << 16;
const readAt = promisify(read);

/** Bytes of a known length, to be read at any position. */
export abstract class BlobReader {
  constructor(readonly lengthBytes: number) {}

  /** Fills `target` from `position`, short only at the end. Gives the bytes read. */
  abstract read(target: Uint8Array, position: number): Promise<number>;
  abstract close(): Promise<void>;

  /** The bytes from `start` up to, not including, `end`. */
  stream(start = 0, end = this.lengthBytes): Readable {
    return Readable.from(this.chunks(start, Math.min(end, this.lengthBytes)), { objectMode: false });
  }

  private async *chunks(start: number, end: number): AsyncGenerator<Buffer> {
    // Many readers want only the beginning, so the first chunk is a small one.
    let chunkBytes = FIRST_STREAM_CHUNK_BYTES;
    for (let position = start; position < end; chunkBytes = STREAM_CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(Math.min(chunkBytes, end - position));
      const count = await this.read(chunk, position);
      if (count === 0) return;
      position += count;
      yield chunk.subarray(0, count);
    }
  }
}

export class MemoryReader extends BlobReader {
  constructor(private readonly bytes: Uint8Array) {
    super(bytes.length);
  }

  async read(target: Uint8Array, position: number): Promise<number> {
    const part = this.bytes.subarray(position, position + target.length);
    target.set(part);
    return part.length;
  }

  async close(): Promise<void> {}
}

/** The bytes of several readers, one after another. */
export class JoinedReader extends BlobReader {
  constructor(private readonly pieces: readonly BlobReader[]) {
    super(pieces.reduce((sum, piece) => sum + piece.lengthBytes, 0));
  }

  async read(target: Uint8Array, position: number): Promise<number> {
    let filled = 0;
    let start = 0;
    for (const piece of this.pieces) {
      const offset = position + filled - start;
      if (offset < 0 || filled === target.length) break;
      if (offset < piece.lengthBytes) filled += await piece.read(target.subarray(filled), offset);
      start += piece.lengthBytes;
    }
    return filled;
  }

  async close(): Promise<void> {
    await Promise.all(this.pieces.map((piece) => piece.close()));
  }
}

/** Holds the file open from its construction, so that it may be deleted meanwhile. */
export class DiskReader extends BlobReader {
  private readonly descriptor: number;
  private readonly reads = new Set<Promise<unknown>>();
  private closing: Promise<void> | undefined;

  constructor(
    readonly diskPath: string,
    lengthBytes: number,
  ) {
    super(lengthBytes);
    this.descriptor = openSync(diskPath, "r");
  }

  async read(target: Uint8Array, position: number): Promise<number> {
    const wanted = Math.min(target.length, this.lengthBytes - position);
    let filled = 0;
    while (filled < wanted) {
      if (this.closing) throw new Error("The file has been closed.");
      const reading = readAt(this.descriptor, target, filled, wanted - filled, position + filled);
      this.reads.add(reading);
      const { bytesRead } = await reading.finally(() => this.reads.delete(reading));
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return filled;
  }

  close(): Promise<void> {
    // A read still under way could otherwise meet the descriptor's next file, which is someone else's.
    this.closing ??= Promise.allSettled(this.reads).then(() => promisify(close)(this.descriptor));
    return this.closing;
  }
}
