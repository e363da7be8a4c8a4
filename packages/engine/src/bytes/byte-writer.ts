import { type Bytes, SLACK_BYTES } from "./bytes.ts";

/** Below this, a loop over words beats the set-up of a native copy. */
const NATIVE_COPY_BYTES = 160;

/** A buffer that grows at its end. */
export class ByteWriter implements Bytes {
  bytes: Uint8Array;
  view: DataView;
  capacity: number;
  position = 0;

  constructor(capacity = 256) {
    this.capacity = capacity;
    this.bytes = new Uint8Array(capacity + SLACK_BYTES);
    this.view = new DataView(this.bytes.buffer);
  }

  /** Makes room for `count` more bytes. This may replace `bytes` and `view`. */
  reserve(count: number): void {
    if (this.position + count > this.capacity) this.grow(this.position + count);
  }

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.position++] = value;
  }

  int32(value: number): void {
    this.reserve(4);
    this.view.setInt32(this.position, value);
    this.position += 4;
  }

  /** Hadoop's WritableUtils.writeVInt, for a number that is not negative. */
  vint(value: number): void {
    const following = vintBytes(value) - 1;
    this.byte(following === 0 ? value : -112 - following);
    for (let shift = 8 * (following - 1); shift >= 0; shift -= 8) this.byte(value >>> shift);
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.position);
    this.position += bytes.length;
  }

  copy(source: Bytes, start: number, count: number): void {
    if (count >= NATIVE_COPY_BYTES) {
      this.append(source.bytes.subarray(start, start + count));
      return;
    }
    this.reserve(count);
    const { view, position } = this;
    const from = source.view;
    const end = (position + count) | 0;
    // Most keys and values fit in one step, so the processor guesses right where the loop ends.
    for (let to = position, at = start; to < end; to = (to + SLACK_BYTES) | 0, at = (at + SLACK_BYTES) | 0) {
      view.setBigInt64(to, from.getBigInt64(at, true), true);
      view.setBigInt64((to + 8) | 0, from.getBigInt64((at + 8) | 0, true), true);
      view.setBigInt64((to + 16) | 0, from.getBigInt64((at + 16) | 0, true), true);
      view.setBigInt64((to + 24) | 0, from.getBigInt64((at + 24) | 0, true), true);
    }
    this.position = end;
  }

  /** Forgets the first `count` bytes, and moves the rest to the front. */
  drop(count: number): void {
    this.bytes.copyWithin(0, count, this.position);
    this.position -= count;
  }

  /** The unused room, for a reader to fill. */
  room(): Uint8Array {
    return this.bytes.subarray(this.position, this.capacity);
  }

  /** Empties the buffer. The result is good until the next write. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.position);
    this.position = 0;
    return written;
  }

  private grow(needed: number): void {
    this.capacity = Math.max(needed, this.capacity * 2);
    const bytes = new Uint8Array(this.capacity + SLACK_BYTES);
    bytes.set(this.bytes.subarray(0, this.position));
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}

export function vintBytes(value: number): number {
  return value < 128 ? 1 : 5 - (Math.clz32(value) >> 3);
}
