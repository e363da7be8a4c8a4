import type { Readable } from "node:stream";
import { decompress, isCompressed } from "@howdah/hdfs/compression/decompress";
import type { FileReader } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { MAX_BODY_BYTES, type Worker } from "@howdah/sandbox";
import { Refusal } from "../run/refusal.ts";
import { answer, BytesAnswer } from "./answer.ts";

/** Bytes that a worker reads. */
export interface Source {
  /** At most `target.length` bytes, and none only at the end. They may be put in `target`, or not. */
  read(target: Uint8Array, position: number): Promise<readonly Uint8Array[]>;
}

export interface FileSource extends Source {
  close(): Promise<void>;
}

const readBuffers = new WeakMap<Worker, Buffer>();

export function answerRead(
  worker: Worker,
  source: Source,
  call: { position: number; length: number },
): Promise<void> {
  const buffer = readBuffers.get(worker) ?? Buffer.allocUnsafeSlow(MAX_BODY_BYTES);
  readBuffers.set(worker, buffer);
  return answer(worker, async () => {
    const pieces = await source.read(buffer.subarray(0, call.length), call.position);
    worker.hasProgressed ||= pieces.some((piece) => piece.length > 0);
    return new BytesAnswer(pieces);
  });
}

/** A file's contents, unpacked if its name says that it is compressed. Takes over `reader`. */
export function fileSource(path: string, reader: FileReader): FileSource {
  if (isCompressed(path)) return new UnpackedSource(path, reader);
  return {
    read: async (target, position) => [target.subarray(0, await reader.read(target, position))],
    close: () => reader.close(),
  };
}

/** Readers go forward nearly always. Going back starts the unpacking again. */
class UnpackedSource implements FileSource {
  private stream: Readable | undefined;
  private chunks: AsyncIterator<Uint8Array> | undefined;
  private chunk: Uint8Array = new Uint8Array(0);
  private chunkStart = 0;

  constructor(
    private readonly path: string,
    private readonly reader: FileReader,
  ) {}

  async read(target: Uint8Array, position: number): Promise<Uint8Array[]> {
    if (!this.chunks || position < this.chunkStart) this.restart();
    while (position >= this.chunkStart + this.chunk.length) {
      const next = await this.chunks!.next().catch((error: unknown) => {
        // A cluster that is away, or a file that has gone, says nothing of what was packed.
        if (!(error instanceof FileSystemError && error.name === "IOException" && error.path === this.path))
          throw error;
        throw new Refusal(error.name, error.message, "input-corrupt", { path: this.path });
      });
      if (next.done) return [];
      this.chunkStart += this.chunk.length;
      this.chunk = next.value;
    }
    const start = position - this.chunkStart;
    return [this.chunk.subarray(start, start + target.length)];
  }

  close(): Promise<void> {
    this.stream?.destroy();
    return this.reader.close();
  }

  private restart(): void {
    this.stream?.destroy();
    this.stream = decompress(this.path, this.reader.stream());
    this.chunks = this.stream[Symbol.asyncIterator]();
    this.chunk = new Uint8Array(0);
    this.chunkStart = 0;
  }
}
