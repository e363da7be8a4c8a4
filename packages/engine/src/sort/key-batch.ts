import { isLastLine, type Line, lastRead, takeToken, tokenEdges } from "@howdah/hadoop/text/last-line";
import { ByteWriter, vintBytes } from "../bytes/byte-writer.ts";
import { writeUtf8 } from "../bytes/utf8.ts";
import type { RecordLayout } from "../task/record-layout.ts";

export const BATCH_KEYS = 256;
const COPIED_INPUT_BYTES = 4096;

// The records of the batch. As constants, V8 compiles in their addresses and lengths.
/** Key i lies from `batchStarts[i]` to `batchEnds[i]` in the batch's `keys`. */
export const batchStarts = new Int32Array(BATCH_KEYS);
export const batchEnds = new Int32Array(BATCH_KEYS);
export const batchPartitions = new Int32Array(BATCH_KEYS);
export const batchValuePlaces = new Int32Array(BATCH_KEYS);

/** The newest records, which have no group yet. Small enough to stay in the processor's cache. */
export class KeyBatch {
  /** Encoded keys, and stretches of the input: a key that is a line or a token is only pointed out in those. */
  readonly keys = new ByteWriter();
  count = 0;
  /** The length of the key that was last set. */
  keyLength = 0;

  private readonly hasTextKeys: boolean;
  // The last stretch of input: whose it is, where it lies there, and how much further on it lies in `keys`.
  private line: Line | undefined = undefined;
  private copiedStart = 0;
  private copiedEnd = 0;
  private shift = 0;
  // The record for which `keys` last grew, and from where.
  private writtenFor = -1;
  private writtenFrom = 0;

  constructor(private readonly layout: RecordLayout) {
    this.hasTextKeys = layout.keyType.shape.kind === "Text";
    batchPartitions.fill(0);
  }

  /** Sets the key of the record at `count`. Gives its size in Hadoop's own serialisation, or MISFIT. */
  setKey(key: unknown): number {
    if (!this.hasTextKeys || typeof key !== "string") return this.encode(key);
    const { line } = lastRead;
    const token = takeToken(key);
    if (token >= 0) this.pointOut(line, tokenEdges[token << 1]!, tokenEdges[(token << 1) | 1]!);
    else this.setText(line, key);
    return vintBytes(this.keyLength) + this.keyLength;
  }

  clear(): void {
    this.count = this.keys.position = this.copiedEnd = 0;
    this.writtenFor = -1;
  }

  private setText(line: Line, text: string): void {
    if (isLastLine(text)) {
      this.pointOut(line, line.start, line.end);
      return;
    }
    const start = this.startWriting();
    writeUtf8(this.keys, text);
    this.place(start, this.keys.position);
  }

  private encode(key: unknown): number {
    const start = this.startWriting();
    const wireBytes = this.layout.keyCodec.write(this.keys, key);
    this.place(start, this.keys.position);
    return wireBytes;
  }

  private pointOut(line: Line, start: number, end: number): void {
    if (end > this.copiedEnd || start < this.copiedStart || line !== this.line)
      this.copyFrom(line, start, end);
    this.place((start + this.shift) | 0, (end + this.shift) | 0);
  }

  private copyFrom(line: Line, start: number, end: number): void {
    const stretch = line.source.bytes.subarray(start, Math.max(end, start + COPIED_INPUT_BYTES));
    this.shift = this.startWriting() - start;
    this.line = line;
    this.copiedStart = start;
    this.copiedEnd = (start + stretch.length) | 0;
    this.keys.append(stretch);
  }

  /** Drops what a write that threw has left, which would pile up under a mapper that catches the errors. */
  private startWriting(): number {
    if (this.writtenFor === this.count) {
      this.keys.position = this.writtenFrom;
      this.copiedEnd = 0;
    }
    this.writtenFor = this.count;
    this.writtenFrom = this.keys.position;
    return this.writtenFrom;
  }

  private place(start: number, end: number): void {
    batchStarts[this.count] = start;
    batchEnds[this.count] = end;
    this.keyLength = (end - start) | 0;
  }
}
