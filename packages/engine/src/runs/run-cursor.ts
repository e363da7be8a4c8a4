import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Codec } from "../codecs/codec.ts";
import type { ByteSource } from "../port.ts";
import { COUNTS_BYTES, MAX_HEADER_BYTES } from "./run-writer.ts";

/** Walks the chunks of one run. The current chunk lies whole in `buffer`, until the next `advance`. */
export class RunCursor {
  readonly buffer: ByteWriter;
  /** Of `buffer`. Copy from that itself: V8 compiles a copy again for each class of source. */
  readonly reader: ByteReader;
  shared = 0;
  keyStart = 0;
  /** Also where the values start. */
  keyEnd = 0;
  valuesEnd = 0;
  count = 0;
  /** The place of the key that was last marked. The end is -1 once its bytes have gone. */
  markedStart = 0;
  markedEnd = -1;
  markedShared = 0;

  private readBytes = 0;

  /** A `lengthBytes` that is not known is infinite. */
  constructor(
    private readonly source: ByteSource,
    private lengthBytes: number,
    bufferBytes: number,
  ) {
    this.buffer = new ByteWriter(Math.min(bufferBytes, lengthBytes));
    this.reader = new ByteReader(this.buffer);
  }

  advance(): boolean {
    const { buffer, reader } = this;
    let start = this.valuesEnd;
    if (buffer.position - start < MAX_HEADER_BYTES) {
      start = this.refill(start, MAX_HEADER_BYTES);
      if (start === buffer.position) return false;
    }
    const { view } = reader;
    const lengths = view.getUint16(start);
    let keyLength = lengths & 0xff;
    let countsStart = (start + 2) | 0;
    this.shared = lengths >> 8;
    if ((lengths & 0x8080) !== 0) {
      reader.position = start;
      this.shared = reader.vint();
      keyLength = reader.vint();
      countsStart = reader.position;
    }
    this.count = view.getUint16(countsStart, true);
    const valueBytes = view.getInt32((countsStart + 2) | 0, true);
    const headerBytes = (countsStart + COUNTS_BYTES - start) | 0;
    const chunkBytes = headerBytes + keyLength + valueBytes;
    if (start + chunkBytes > buffer.position) start = this.refill(start, chunkBytes);
    this.keyStart = start + headerBytes;
    this.keyEnd = this.keyStart + keyLength;
    this.valuesEnd = this.keyEnd + valueBytes;
    return true;
  }

  markKey(): void {
    this.markedStart = this.keyStart;
    this.markedEnd = this.keyEnd;
    this.markedShared = this.shared;
  }

  readKey(codec: Codec): unknown {
    this.reader.position = this.keyStart;
    this.reader.end = this.keyEnd;
    return codec.read(this.reader);
  }

  /** Reads until `needed` bytes follow `start` or the run ends. Gives the place that `start` moved to. */
  private refill(start: number, needed: number): number {
    const { buffer } = this;
    if (this.readBytes >= this.lengthBytes) return start;
    buffer.drop(start);
    this.markedEnd = -1;
    while (buffer.position < needed && this.readBytes < this.lengthBytes) {
      buffer.reserve(needed - buffer.position);
      const count = this.source(buffer.room(), this.readBytes);
      if (count === 0) this.lengthBytes = this.readBytes;
      buffer.position += count;
      this.readBytes += count;
    }
    this.reader.reload(buffer, buffer.position);
    return 0;
  }
}
