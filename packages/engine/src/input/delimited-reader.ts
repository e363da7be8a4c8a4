import { type Decode, encodeUtf8 } from "../bytes/utf8.ts";
import type { ByteSource } from "../port.ts";
import { InputWindow, type Range } from "./input-window.ts";
import type { TextReader } from "./record-reader.ts";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/**
 * Records that end at `textinputformat.record.delimiter`, in which \n also matches \r\n.
 * As in Hadoop, a record belongs to the split in which the delimiter before it starts.
 */
export class DelimitedReader implements TextReader {
  key = 0;
  value = "";
  nextOffset = 0;

  private readonly window: InputWindow;
  private readonly delimiter: Uint8Array;
  private ownsNext = true;
  private matchedBytes = 0;

  constructor(
    source: ByteSource,
    private readonly range: Range,
    private readonly decode: Decode,
    delimiter: string,
  ) {
    this.window = new InputWindow(source, range);
    this.delimiter = encodeUtf8(delimiter);
    if (range.start === 0) this.window.skipByteOrderMark();
    else this.pass(this.findDelimiter(range.end - range.start));
  }

  get offset(): number {
    return this.key;
  }

  next(): boolean {
    const { window } = this;
    if (!this.ownsNext || !window.has(1)) return false;
    const found = this.findDelimiter(Number.POSITIVE_INFINITY);
    const takesReturn =
      this.matchedBytes > 0 &&
      this.delimiter[0] === LINE_FEED &&
      found > 0 &&
      window.at(found - 1) === CARRIAGE_RETURN;
    const lengthBytes = takesReturn ? found - 1 : found;
    window.checkRecord(0, lengthBytes);
    this.key = this.nextOffset;
    this.value = this.decode(window.slice(lengthBytes), window.offset);
    this.pass(found);
    return true;
  }

  private pass(found: number): void {
    this.ownsNext = this.matchedBytes > 0 && this.window.offset + found < this.range.end;
    this.window.position += found + this.matchedBytes;
    this.nextOffset = this.window.offset;
  }

  /** How far on the delimiter starts. If it is not within `limit` bytes, `matchedBytes` is 0. */
  private findDelimiter(limit: number): number {
    const { window } = this;
    this.matchedBytes = 0;
    let from = 0;
    while (from < limit && window.has(from + 1)) {
      const candidate = window.slice(window.available).indexOf(this.delimiter[0]!, from);
      if (candidate >= 0) this.matchedBytes = this.matchAt(candidate);
      if (this.matchedBytes > 0) return candidate;
      from = candidate < 0 ? window.available : candidate + 1;
      // The last byte may be a \r that belongs to the delimiter.
      window.checkRecord(0, from - 1);
    }
    return from;
  }

  private matchAt(start: number): number {
    const { window, delimiter } = this;
    let at = start + 1;
    for (let index = 1; index < delimiter.length; index++) {
      const mayHaveReturn = delimiter[index] === LINE_FEED && delimiter[index - 1] !== CARRIAGE_RETURN;
      if (mayHaveReturn && window.at(at) === CARRIAGE_RETURN) at++;
      if (window.at(at++) !== delimiter[index]) return 0;
    }
    return at - start;
  }
}
