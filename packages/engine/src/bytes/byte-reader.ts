import { type Bytes, SLACK_BYTES } from "./bytes.ts";
import { type Decode, decodeTrusted } from "./utf8.ts";

/** Small, because a string that a program keeps holds on to the whole window that it was cut from. */
const WINDOW_BYTES = 2048;
const masked = new Uint8Array(WINDOW_BYTES + SLACK_BYTES);
const maskedView = new DataView(masked.buffer);

/** The high bits of a word's bytes, indexed by how many of them belong to the text, plus 4. */
const HIGH_BITS = Int32Array.of(0, 0, 0, 0, 0, 0x80, 0x8080, 0x808080, ...new Array(5).fill(0x80808080));

function isAscii(view: DataView, start: number, length: number): boolean {
  let bits = 0;
  let at = start;
  let left = length;
  // Two words at a time, so that for most words the loop does not run and the processor guesses right.
  for (; left > 8; left = (left - 8) | 0, at = (at + 8) | 0)
    bits |= view.getInt32(at, true) | view.getInt32((at + 4) | 0, true);
  const first = view.getInt32(at, true) & HIGH_BITS[left + 4]!;
  return ((bits & 0x80808080) | first | (view.getInt32((at + 4) | 0, true) & HIGH_BITS[left]!)) === 0;
}

function outsideRecord(count: number): Error {
  return new RangeError(`A length of ${count} leads outside its record`);
}

/** Reads records from a buffer. */
export class ByteReader implements Bytes {
  bytes: Uint8Array;
  view: DataView;
  position = 0;
  /** Where the current key or record ends. */
  end = 0;

  // Decoding short strings one by one is slow. So a stretch of the buffer is decoded at once with
  // every high bit cleared, which gives one character a byte, and ASCII strings are cut out of that.
  private window = "";
  private windowStart = 0;
  private windowEnd = 0;
  private filled = 0;

  constructor(
    source: Bytes,
    private readonly decode: Decode = decodeTrusted,
  ) {
    this.bytes = source.bytes;
    this.view = source.view;
  }

  /** Must follow every change to the buffer, which now holds `filled` bytes. */
  reload(source: Bytes, filled: number): void {
    this.bytes = source.bytes;
    this.view = source.view;
    this.filled = filled;
    this.windowEnd = 0;
  }

  /** Moves past `count` bytes, and gives the position of the first. */
  skip(count: number): number {
    const start = this.position;
    this.position = start + count;
    return start;
  }

  /** A count of bytes or items that must still lie inside the record. */
  checkedCount(count: number): number {
    if (count >= 0 && count <= this.end - this.position) return count;
    throw outsideRecord(count);
  }

  /** Hadoop's WritableUtils.readVInt, for a number that is not negative; else -1. */
  vint(): number {
    const first = this.view.getInt8(this.position++);
    return first >= 0 ? first : this.longVint(first);
  }

  private longVint(first: number): number {
    if (first > -113 || first < -116) return -1;
    let value = 0;
    for (let count = -112 - first; count > 0; count--) value = value * 256 + this.bytes[this.position++]!;
    return value;
  }

  text(length: number): string {
    const start = this.skip(length);
    const end = start + length;
    if (length > WINDOW_BYTES / 4 || !isAscii(this.view, start, length)) return this.decodeAlone(start, end);
    if (end > this.windowEnd || start < this.windowStart) this.moveWindow(start);
    return this.window.substring(start - this.windowStart, end - this.windowStart);
  }

  private decodeAlone(start: number, end: number): string {
    return this.decode(this.bytes.subarray(start, end), start);
  }

  private moveWindow(start: number): void {
    const { view } = this;
    const length = Math.min(WINDOW_BYTES, this.filled - start);
    for (let index = 0; index < length; index += 4) {
      maskedView.setInt32(index, view.getInt32(start + index, true) & 0x7f7f7f7f, true);
    }
    this.window = decodeTrusted(masked.subarray(0, length), start);
    this.windowStart = start;
    this.windowEnd = start + length;
  }
}
