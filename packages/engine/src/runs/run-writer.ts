import { ByteWriter } from "../bytes/byte-writer.ts";
import { type Bytes, sharedPrefix, smaller } from "../bytes/bytes.ts";

// A run is a sorted sequence of chunks. A chunk is one key with some of its values:
//
//   vint shared, vint key length, uint16 value count, uint32 value bytes, key, values
//
// `shared` is how many bytes the key has in common with the one before it, which lets a merge skip
// most comparisons. A key with many values spans several chunks, so no group has to fit in memory.
// A combiner's input may have chunks that hold one value but count more: that value many times over.

export const COUNTS_BYTES = 6;
export const MAX_HEADER_BYTES = 10 + COUNTS_BYTES;
export const MAX_CHUNK_VALUES = 0xffff;
const CHUNK_BYTES = 32 * 1024;
const BLOCK_BYTES = 256 * 1024;

export class RunWriter {
  private readonly out = new ByteWriter();
  /** Holds the current key once its block has been taken. */
  private readonly carried = new ByteWriter();
  private key: ByteWriter = this.carried;
  private keyStart = 0;
  private keyLength = 0;
  private isOpen = false;
  private count = 0;

  /** Whether it is time to `take` a block. */
  get isFull(): boolean {
    return this.out.position >= BLOCK_BYTES;
  }

  /** At least one value must follow. False if the key's bytes sort before the last key's. */
  startKey(source: Bytes, start: number, length: number): boolean {
    const { key, keyStart, keyLength } = this;
    const shorter = smaller(length, keyLength);
    const shared = sharedPrefix(key.view, keyStart, source.view, start, 0, shorter);
    if (shared === length && shared === keyLength) return true;
    const isInOrder =
      shared === shorter ? length > keyLength : source.bytes[start + shared]! > key.bytes[keyStart + shared]!;
    this.closeChunk();
    this.openChunk(source, start, length, shared);
    return isInOrder;
  }

  addValue(source: Bytes, start: number, length: number): void {
    if (!this.isOpen || this.count === MAX_CHUNK_VALUES || this.valueBytes() >= CHUNK_BYTES)
      this.reopenChunk();
    this.out.copy(source, start, length);
    this.count++;
  }

  /** Gives the current key a whole chunk's values. */
  addChunk(source: Bytes, start: number, length: number, count: number): void {
    if (!this.isOpen || this.count > 0) this.reopenChunk();
    this.out.copy(source, start, length);
    this.count = count;
    this.closeChunk();
  }

  /** The chunks so far, good until the next call. The run goes on in the next block. */
  take(): Uint8Array {
    this.closeChunk();
    if (this.key === this.out) {
      this.carried.position = 0;
      this.carried.copy(this.out, this.keyStart, this.keyLength);
      this.key = this.carried;
      this.keyStart = 0;
    }
    return this.out.take();
  }

  /** Starts another run. The last block must have been taken. */
  restart(): void {
    this.keyLength = 0;
  }

  private valueBytes(): number {
    return this.out.position - this.keyStart - this.keyLength;
  }

  private reopenChunk(): void {
    this.closeChunk();
    this.openChunk(this.key, this.keyStart, this.keyLength, this.keyLength);
  }

  private openChunk(source: Bytes, start: number, length: number, shared: number): void {
    const { out } = this;
    out.reserve(MAX_HEADER_BYTES + length);
    if (length < 128) {
      out.bytes[out.position++] = shared;
      out.bytes[out.position++] = length;
    } else {
      out.vint(shared);
      out.vint(length);
    }
    out.position += COUNTS_BYTES;
    this.key = out;
    this.keyStart = out.position;
    this.keyLength = length;
    out.copy(source, start, length);
    this.count = 0;
    this.isOpen = true;
  }

  private closeChunk(): void {
    if (!this.isOpen) return;
    this.out.view.setUint16(this.keyStart - COUNTS_BYTES, this.count, true);
    this.out.view.setInt32(this.keyStart - 4, this.valueBytes(), true);
    this.isOpen = false;
  }
}
