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
/** A stored job's checksums cover where its blocks end. */
const BLOCK_BYTES = 256 * 1024;

export class RunWriter {
  private readonly out = new ByteWriter();
  /** Holds the current key once its block has been taken. */
  private readonly carried = new ByteWriter();
  private key: ByteWriter = this.carried;
  private keyStart = 0;
  private keyLength = 0;
  private count = 0;
  /** Where the open chunk is full; 0 if none is open. */
  private chunkLimit = 0;

  /** Whether it is time to `take` a block. */
  get isFull(): boolean {
    return this.out.position >= BLOCK_BYTES;
  }

  /** At least one value must follow. */
  startKey(source: Bytes, start: number, length: number): void {
    const shared = this.sharedWith(source, start, length);
    if (((shared ^ length) | (shared ^ this.keyLength)) !== 0)
      this.startNewKey(source, start, length, shared);
  }

  /** Like `startKey`, for a key that is known to have `shared` bytes in common with the current one. */
  startNewKey(source: Bytes, start: number, length: number, shared: number): void {
    const { out } = this;
    this.closeChunk();
    if (length < 128) {
      out.reserve(2);
      out.view.setUint16(out.position, (shared << 8) | length);
      out.position += 2;
    } else this.writeLongLengths(shared, length);
    const keyStart = (out.position + COUNTS_BYTES) | 0;
    out.position = keyStart;
    out.copy(source, start, length);
    this.key = out;
    this.keyStart = keyStart;
    this.keyLength = length;
    this.count = 0;
    this.chunkLimit = (keyStart + length + CHUNK_BYTES) | 0;
  }

  /** Whether the bytes sort before the current key's. */
  isPast(source: Bytes, start: number, length: number): boolean {
    const shared = this.sharedWith(source, start, length);
    if (shared === this.keyLength) return false;
    return shared === length || source.bytes[start + shared]! < this.key.bytes[this.keyStart + shared]!;
  }

  addValue(source: Bytes, start: number, length: number): void {
    if (this.out.position >= this.chunkLimit || this.count === MAX_CHUNK_VALUES) this.reopenChunk();
    this.out.copy(source, start, length);
    this.count++;
  }

  /** Gives the current key a whole chunk's values. */
  addChunk(source: Bytes, start: number, length: number, count: number): void {
    if (this.chunkLimit === 0 || this.count > 0) this.reopenChunk();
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

  private sharedWith(source: Bytes, start: number, length: number): number {
    return sharedPrefix(this.key.view, this.keyStart, source.view, start, 0, smaller(length, this.keyLength));
  }

  private writeLongLengths(shared: number, length: number): void {
    this.out.vint(shared);
    this.out.vint(length);
  }

  private reopenChunk(): void {
    this.startNewKey(this.key, this.keyStart, this.keyLength, this.keyLength);
  }

  private closeChunk(): void {
    if (this.chunkLimit === 0) return;
    const { keyStart } = this;
    const { view, position } = this.out;
    view.setUint16((keyStart - COUNTS_BYTES) | 0, this.count, true);
    view.setInt32((keyStart - 4) | 0, (position - keyStart - this.keyLength) | 0, true);
    this.chunkLimit = 0;
  }
}
