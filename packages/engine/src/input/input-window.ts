import { IOException } from "@howdah/hadoop/errors";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { ByteSource } from "../port.ts";

const MAX_READ_BYTES = 1 << 20;
/** Enough to finish the last record of a split, nearly always, in the same read. */
const OVERRUN_BYTES = 4096;
export const MAX_RECORD_BYTES = 128 << 20;

/** The part of a file that one reader covers. A file that is not split has an infinite `end`. */
export interface Range {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

/** The bytes of a file from the current record onwards. */
export class InputWindow {
  readonly buffer: ByteWriter;
  /** The index in `buffer` of the first byte that is still needed. */
  position = 0;
  private bufferOffset: number;
  private ended = false;

  constructor(
    private readonly source: ByteSource,
    private readonly range: Range,
  ) {
    this.bufferOffset = range.start;
    const length = range.end - range.start;
    this.buffer = new ByteWriter(
      Number.isFinite(length) ? Math.min(MAX_READ_BYTES, length + OVERRUN_BYTES) : 1 << 16,
    );
  }

  /** The place of `position` in the file. */
  get offset(): number {
    return this.bufferOffset + this.position;
  }

  get available(): number {
    return this.buffer.position - this.position;
  }

  /** Whether `count` bytes from `position` on are in the buffer, after reading more if need be. */
  has(count: number): boolean {
    while (this.available < count && !this.ended) this.readMore();
    return this.available >= count;
  }

  /** The byte `index` past `position`, or -1 past the end of the file. */
  at(index: number): number {
    return this.has(index + 1) ? this.buffer.bytes[this.position + index]! : -1;
  }

  slice(count: number): Uint8Array {
    return this.buffer.bytes.subarray(this.position, this.position + count);
  }

  skipByteOrderMark(): void {
    if (this.at(0) === 0xef && this.at(1) === 0xbb && this.at(2) === 0xbf) this.position += 3;
  }

  /** For the record that starts `start` past `position`. Its reader must ask while it looks for the end. */
  checkRecord(start: number, lengthBytes: number): void {
    if (lengthBytes <= MAX_RECORD_BYTES) return;
    const { path } = this.range;
    throw new IOException(
      `The record at offset ${this.offset + start} of ${path} is larger than ${MAX_RECORD_BYTES >> 20} MB.`,
    ).diagnosed("input-corrupt", { path });
  }

  private readMore(): void {
    const { buffer, range } = this;
    if (this.position > 0) buffer.drop(this.position);
    this.bufferOffset += this.position;
    this.position = 0;
    // Reads grow with a file of unknown length, so that a small one costs a small buffer.
    const readSoFar = this.bufferOffset + buffer.position - range.start;
    buffer.reserve(Math.max(OVERRUN_BYTES, Math.min(readSoFar, MAX_READ_BYTES / 2)));
    const position = this.bufferOffset + buffer.position;
    const wanted = Math.max(range.end - position, buffer.position) + OVERRUN_BYTES;
    const count = this.source(buffer.room().subarray(0, Math.min(wanted, MAX_READ_BYTES)), position);
    buffer.position += count;
    this.ended = count === 0;
  }
}
