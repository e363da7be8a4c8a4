import { lastLine } from "@howdah/hadoop/text/last-line";
import { type Decode, decodeReplacing } from "../bytes/utf8.ts";
import type { ByteSource } from "../port.ts";
import { InputWindow, type Range } from "./input-window.ts";
import type { TextReader } from "./record-reader.ts";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** Decoding many lines at once is several times faster than one by one. */
const CHUNK_BYTES = 32 * 1024;

function isBreak(byte: number): boolean {
  return byte === LINE_FEED || byte === CARRIAGE_RETURN;
}

/** Lines that end at \n, \r\n or \r. As in Hadoop, a split owns those that start after `start` and up to `end`. */
export class LineReader implements TextReader {
  key = 0;
  value = "";
  nextOffset: number;

  private readonly window: InputWindow;
  private readonly end: number;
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
    this.end = range.end;
    if (range.start === 0) this.window.skipByteOrderMark();
    else this.skipFirstLine();
    this.nextOffset = range.start === 0 ? 0 : this.window.offset;
  }

  get offset(): number {
    return this.key;
  }

  next(): boolean {
    if (this.nextOffset > this.end || (this.index >= this.text.length && !this.decodeChunk())) return false;
    const { text, index, window } = this;
    if (this.nextFeed < index) this.nextFeed = this.find("\n");
    if (this.nextReturn < index) this.nextReturn = this.find("\r");
    const lineEnd = Math.min(this.nextFeed, this.nextReturn);
    const following = Math.min(text.length, this.nextFeed === lineEnd + 1 ? lineEnd + 2 : lineEnd + 1);
    this.key = this.nextOffset;
    this.value = text.substring(index, lineEnd);
    this.index = following;
    const start = window.position;
    if (this.isNarrow) window.position += following - index;
    else this.passWideLine(lineEnd - index, following - lineEnd);
    this.nextOffset = window.offset;
    // A line in which bytes were replaced no longer matches them.
    if (this.decode !== decodeReplacing) {
      lastLine.text = this.value;
      lastLine.source = window.buffer;
      lastLine.start = start;
      lastLine.end = window.position - (following - lineEnd);
    }
    return true;
  }

  private find(character: string): number {
    const found = this.text.indexOf(character, this.index);
    return found < 0 ? this.text.length : found;
  }

  /** A line has at least as many bytes as characters, so the search for its end starts there. */
  private passWideLine(characters: number, breakBytes: number): void {
    const { bytes, position: filled } = this.window.buffer;
    let position = this.window.position + characters;
    while (position < filled && !isBreak(bytes[position]!)) position++;
    this.window.position = position + breakBytes;
  }

  /** The earlier split reads the line that this one starts in. */
  private skipFirstLine(): void {
    const { window } = this;
    while (window.offset <= this.end && window.has(1)) {
      const byte = window.buffer.bytes[window.position++]!;
      if (!isBreak(byte)) continue;
      if (byte === CARRIAGE_RETURN && window.at(0) === LINE_FEED) window.position++;
      return;
    }
  }

  private decodeChunk(): boolean {
    const { window } = this;
    // Reading moves the bytes.
    lastLine.text = "";
    if (!window.has(1)) return false;
    let length = Math.max(0, Math.min(CHUNK_BYTES, window.available - 1, this.end - window.offset));
    while (window.has(length + 1) && !isBreak(window.buffer.bytes[window.position + length++]!));
    if (window.at(length - 1) === CARRIAGE_RETURN && window.at(length) === LINE_FEED) length++;
    this.text = this.decode(window.slice(length), window.offset);
    this.isNarrow = this.text.length === length;
    this.index = 0;
    this.nextFeed = this.nextReturn = -1;
    return true;
  }
}
