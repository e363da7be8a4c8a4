import { isUtf8 } from "node:buffer";
import type { Encoding } from "@howdah/protocol/viewer";
import iconv from "iconv-lite";

const LF = 10;
const CR = 13;
const REPLACEMENT = "\ufffd";
const MAX_CHARACTER_BYTES = 4;
/** Enough to tell whether decoding began inside a character. */
const PROBE_BYTES = 64;

/** A part of a text, without the halves of characters that its ends cut. */
export function wholeCharacters(text: string, start: number, end: number): string {
  return text.slice(start, end).replace(/\p{Surrogate}/gu, "");
}

/** Finds lines and characters in bytes of one encoding. As in Hadoop, LF, CR and CRLF each end a line. */
export class TextCodec {
  /** Every character starts at a multiple of this. */
  readonly unitBytes: number;

  constructor(readonly encoding: Encoding) {
    this.unitBytes = encoding.startsWith("utf-16") ? 2 : 1;
  }

  /** Keeps a byte order mark. */
  decode(bytes: Buffer): string {
    return iconv.decode(bytes, this.encoding, { stripBOM: false });
  }

  isValid(bytes: Buffer): boolean {
    if (this.encoding === "utf-8") return isUtf8(bytes);
    const text = this.decode(bytes);
    if (this.unitBytes === 1) return !text.includes(REPLACEMENT);
    return bytes.length % 2 === 0 && !/\p{Surrogate}/u.test(text);
  }

  /** The length of the line ending at `index`, or 0. */
  endingAt(bytes: Buffer, index: number): number {
    const unit = this.unitAt(bytes, index);
    if (unit === CR && this.unitAt(bytes, index + this.unitBytes) === LF) return 2 * this.unitBytes;
    return unit === LF || unit === CR ? this.unitBytes : 0;
  }

  /** The index after the last line ending that lies before `end`, or 0. */
  lineStartBefore(bytes: Buffer, end: number): number {
    let index = end - this.unitBytes;
    while (index >= 0 && this.endingAt(bytes, index) !== this.unitBytes) index -= this.unitBytes;
    return index < 0 ? 0 : index + this.unitBytes;
  }

  /** An end at or just before `end` that cuts no character in two, given that `start` does not. */
  characterEnd(bytes: Buffer, start: number, end: number): number {
    const least = Math.max(end - MAX_CHARACTER_BYTES, start);
    for (let cut = end; cut > least; cut -= this.unitBytes) {
      if (!/[\ufffd\ud800-\udbff]$/.test(this.decode(bytes.subarray(start, cut)).slice(-1))) return cut;
    }
    return end;
  }

  /** The first index at which a character seems to start, in bytes taken from the middle of a line. */
  characterStart(bytes: Buffer): number {
    for (let start = 0; start < MAX_CHARACTER_BYTES; start += this.unitBytes) {
      const text = this.decode(bytes.subarray(start, start + PROBE_BYTES)).slice(0, -MAX_CHARACTER_BYTES);
      if (!/\ufffd|\p{Surrogate}./u.test(text)) return start;
    }
    return 0;
  }

  private unitAt(bytes: Buffer, index: number): number | undefined {
    if (this.unitBytes === 1) return bytes[index];
    if (index + 2 > bytes.length) return undefined;
    return this.encoding === "utf-16le" ? bytes.readUInt16LE(index) : bytes.readUInt16BE(index);
  }
}
