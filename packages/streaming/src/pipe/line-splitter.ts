import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import type { Decode } from "@howdah/engine/bytes/utf8";
import { MAX_RECORD_BYTES } from "@howdah/engine/input/input-window";
import { IOException } from "@howdah/hadoop/errors";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Cuts what a command writes into lines, which end at \n, \r\n or \r as they do for Hadoop. */
export class LineSplitter {
  private readonly pending = new ByteWriter();
  /** How many of the pending bytes make whole lines. */
  wholeBytes = 0;
  private passedBytes = 0;

  constructor(
    private readonly decode: Decode,
    private readonly onLine: (line: string) => void,
  ) {}

  add(bytes: Uint8Array): void {
    const { pending } = this;
    // A \r at the very end may still get its \n.
    const end = bytes.lastIndexOf(LINE_FEED) + 1 || bytes.subarray(0, -1).lastIndexOf(CARRIAGE_RETURN) + 1;
    if (end > 0) this.wholeBytes = pending.position + end;
    pending.append(bytes);
    for (let start = 0; pending.position - start > MAX_RECORD_BYTES; ) start = this.passLines(start);
  }

  /** Hands on the whole lines. They are decoded together, which is several times faster than one by one. */
  drain(): void {
    const { pending, wholeBytes, onLine } = this;
    if (wholeBytes === 0) return;
    const decoded = this.decode(pending.bytes.subarray(0, wholeBytes), this.passedBytes);
    const text = decoded.includes("\r") ? decoded.replace(/\r\n?/g, "\n") : decoded;
    pending.drop(wholeBytes);
    this.passedBytes += wholeBytes;
    this.wholeBytes = 0;
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf("\n", start);
      onLine(text.substring(start, end));
      start = end + 1;
    }
  }

  /** The last line counts even if it has no end. */
  end(): void {
    if (this.pending.position > this.wholeBytes) this.add(Uint8Array.of(LINE_FEED));
    this.drain();
  }

  /** Gives the end of the last line within the limit's reach from `start`. */
  private passLines(start: number): number {
    const { bytes } = this.pending;
    for (let index = start + MAX_RECORD_BYTES; index >= start; index--)
      if (bytes[index] === LINE_FEED || bytes[index] === CARRIAGE_RETURN) return index + 1;
    const megabytes = MAX_RECORD_BYTES >> 20;
    throw new IOException(`The command wrote more than ${megabytes} MB without ending a line.`).diagnosed(
      "output-limit",
      { megabytes },
    );
  }
}
