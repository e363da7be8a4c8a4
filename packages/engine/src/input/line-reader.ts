import { Line, lastRead } from "@howdah/hadoop/text/last-line";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import { smaller } from "../bytes/bytes.ts";
import { type Decode, decodeReplacing } from "../bytes/utf8.ts";
import type { ByteSource } from "../port.ts";
import { InputWindow, MAX_RECORD_BYTES, type Range } from "./input-window.ts";
import type { TextReader } from "./record-reader.ts";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** Decoding many lines at once is several times faster than one by one. */
const CHUNK_BYTES = 32 * 1024;

/** The first line break from `start` on, or the end of what the buffer holds. */
function findBreak({ bytes, position: filled }: ByteWriter, start: number): number {
  let index = start;
  while (index < filled && bytes[index] !== LINE_FEED && bytes[index] !== CARRIAGE_RETURN) index++;
  return index;
}

/** Lines that end at \n, \r\n or \r. As in Hadoop, a split owns those that start after `start` and up to `end`. */
export class LineReader implements TextReader {
  key = 0;
  nextOffset: number;

  private readonly window: InputWindow;
  private readonly end: number;
  /** New for each chunk: V8 must record every young string that is stored in an old object. */
  private line: Line;
  /** Whole lines, decoded. `window.position` moves through their bytes in step with `index`. */
  private text = "";
  private index = 0;
  /** Whether each character of `text` came from one byte. */
  private isNarrow = true;
  // The next of each in `text`, or its length.
  private nextFeed = -1;
  private nextReturn = -1;

  constructor(
    source: ByteSource,
    range: Range,
    private readonly decode: Decode,
  ) {
    this.window = new InputWindow(source, range);
    this.line = new Line(this.window.buffer);
    this.end = range.end;
    if (range.start === 0) this.window.skipByteOrderMark();
    else this.skipFirstLine();
    this.nextOffset = range.start === 0 ? 0 : this.window.offset;
  }

  get offset(): number {
    return this.key;
  }

  get value(): string {
    return this.line.text;
  }

  next(): boolean {
    if (this.nextOffset > this.end || (this.index >= this.text.length && !this.decodeChunk())) return false;
    const { text, index, window, line } = this;
    if (this.nextFeed < index) this.nextFeed = this.find("\n");
    if (this.nextReturn < index) this.nextReturn = this.find("\r");
    const lineEnd = smaller(this.nextFeed, this.nextReturn);
    const following = smaller(text.length, this.nextFeed === lineEnd + 1 ? lineEnd + 2 : lineEnd + 1);
    this.key = this.nextOffset;
    line.text = text.substring(index, lineEnd);
    this.index = following;
    line.start = window.position;
    if (this.isNarrow) window.position += following - index;
    else this.passWideLine(lineEnd - index, following - lineEnd);
    this.nextOffset = window.offset;
    line.end = window.position - (following - lineEnd);
    return true;
  }

  private find(character: string): number {
    const found = this.text.indexOf(character, this.index);
    return found < 0 ? this.text.length : found;
  }

  /** A line has at least as many bytes as characters, so the search for its end starts there. */
  private passWideLine(characters: number, breakBytes: number): void {
    const { window } = this;
    window.position = findBreak(window.buffer, window.position + characters) + breakBytes;
  }

  /** The earlier split reads the line that this one starts in. */
  private skipFirstLine(): void {
    const { window } = this;
    while (window.offset <= this.end && window.has(1)) {
      window.position = findBreak(window.buffer, window.position);
      if (window.available === 0) continue;
      const byte = window.buffer.bytes[window.position++];
      if (byte === CARRIAGE_RETURN && window.at(0) === LINE_FEED) window.position++;
      return;
    }
  }

  /** The lines before it in the chunk do not count. */
  private checkLastLine(chunkBytes: number): void {
    const head = this.window.slice(CHUNK_BYTES);
    const start = Math.max(head.lastIndexOf(LINE_FEED), head.lastIndexOf(CARRIAGE_RETURN)) + 1;
    this.window.checkRecord(start, chunkBytes - start);
  }

  private decodeChunk(): boolean {
    const { window } = this;
    this.line = new Line(window.buffer);
    // Reading moves the last line's bytes. A line in which bytes were replaced does not match them.
    if (this.decode !== decodeReplacing) lastRead.line = this.line;
    if (!window.has(1)) return false;
    let length = Math.max(0, Math.min(CHUNK_BYTES, window.available - 1, this.end - window.offset));
    do {
      length = findBreak(window.buffer, window.position + length) - window.position;
      if (length > MAX_RECORD_BYTES) this.checkLastLine(length);
    } while (length === window.available && window.has(length + 1));
    if (length < window.available) length++;
    if (window.at(length - 1) === CARRIAGE_RETURN && window.at(length) === LINE_FEED) length++;
    this.text = this.decode(window.slice(length), window.offset);
    this.isNarrow = this.text.length === length;
    this.index = 0;
    this.nextFeed = this.nextReturn = -1;
    return true;
  }
}
