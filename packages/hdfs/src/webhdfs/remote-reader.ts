import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { ClusterError } from "../cluster/cluster-error.ts";
import type { FileReader } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { hasName, refusalOf } from "./refusals.ts";
import type { RemoteStatus, WebHdfs } from "./web-hdfs.ts";

/** Requests grow as the reading goes on, so that a glance costs little and a scan takes few of them. */
const FIRST_WINDOW_BYTES = 256 * 1024;
const WINDOW_GROWTH = 8;
const MAX_WINDOW_BYTES = 128 * 2 ** 20;

interface Cursor {
  readonly chunks: AsyncGenerator<Buffer>;
  position: number;
  rest: Buffer;
}

/** HDFS keeps no deleted file for its readers, so this one fails if the file goes. It never reads another. */
export class RemoteReader implements FileReader {
  readonly lengthBytes: number;
  private cursor: Cursor | undefined;
  private smallContents: Promise<Buffer> | undefined;
  private readonly streams = new Set<Readable>();

  constructor(
    private readonly remote: WebHdfs,
    private readonly file: RemoteStatus,
  ) {
    this.lengthBytes = file.lengthBytes;
  }

  async read(target: Uint8Array, position: number): Promise<number> {
    const wanted = Math.min(target.length, this.lengthBytes - position);
    if (wanted <= 0) return 0;
    const cursor: Cursor =
      this.cursor?.position === position
        ? this.cursor
        : { chunks: this.chunks(position, this.lengthBytes, wanted), position, rest: Buffer.alloc(0) };
    if (cursor === this.cursor) this.cursor = undefined;
    for (let filled = 0; filled < wanted; ) {
      if (cursor.rest.length === 0) cursor.rest = (await cursor.chunks.next()).value;
      const copied = cursor.rest.copy(target, filled, 0, Math.min(cursor.rest.length, wanted - filled));
      cursor.rest = cursor.rest.subarray(copied);
      filled += copied;
    }
    cursor.position += wanted;
    await this.keep(cursor);
    return wanted;
  }

  stream(start = 0, end = this.lengthBytes): Readable {
    const stream = Readable.from(this.chunks(start, Math.min(end, this.lengthBytes)), { objectMode: false });
    this.streams.add(stream);
    return stream.once("close", () => this.streams.delete(stream));
  }

  async close(): Promise<void> {
    for (const stream of this.streams) stream.destroy();
    await this.keep(undefined);
  }

  private async keep(cursor: Cursor | undefined): Promise<void> {
    const old = this.cursor;
    this.cursor = cursor;
    await old?.chunks.return(undefined);
  }

  private async *chunks(start: number, end: number, leastBytes = 0): AsyncGenerator<Buffer> {
    if (start >= end) return;
    if (this.lengthBytes > FIRST_WINDOW_BYTES) return yield* this.fetch(start, end, leastBytes);
    this.smallContents ??= buffer(this.fetch(0, this.lengthBytes, 0));
    yield (await this.smallContents).subarray(start, end);
  }

  private async *fetch(start: number, end: number, leastBytes: number): AsyncGenerator<Buffer> {
    const { path, inodePath } = this.file;
    const gone = (): FileSystemError =>
      new FileSystemError("FileNotFoundException", `${path} was deleted or replaced while being read`, path);
    let windowBytes = Math.max(FIRST_WINDOW_BYTES, leastBytes);
    for (let position = start; position < end; ) {
      const before = position;
      try {
        const answer = await this.remote.open(inodePath, position, Math.min(windowBytes, end - position));
        for await (const chunk of answer.chunks()) {
          position += chunk.length;
          yield chunk;
        }
      } catch (error) {
        // A connection may be dropped while its reader pauses.
        if (error instanceof ClusterError && error.isPassing && position > before) continue;
        const refusal = refusalOf(error, path);
        throw hasName(refusal, "FileNotFoundException") ? gone() : refusal;
      }
      if (position === before) throw gone();
      windowBytes = Math.min(windowBytes * WINDOW_GROWTH, MAX_WINDOW_BYTES);
    }
  }
}
