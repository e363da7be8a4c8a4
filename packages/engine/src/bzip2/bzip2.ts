/// <reference path="./decoder.d.ts" />
import decoder from "unbzip2-stream/lib/bzip2.js";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { ByteSink } from "../port.ts";
import { BitWriter } from "./bit-writer.ts";
import { writeBlock } from "./write-block.ts";

// Packing is done here because npm's bzip2 packers are GPL, native or asynchronous.

/** "BZh1" promises blocks under 100,000 bytes, and shortening runs can add a quarter. */
const HEADER = Uint8Array.from("BZh1", (letter) => letter.charCodeAt(0));
const BLOCK_BYTES = 79_000;
const BLOCK_MAGIC = [0x314159, 0x265359];
const END_MAGIC = [0x177245, 0x385090];

/** Writes one bzip2 stream. */
export class Bzip2Writer {
  private readonly bits = new BitWriter();
  private checksum = 0;

  constructor(private readonly sink: ByteSink) {
    this.bits.out.append(HEADER);
  }

  /** Each call ends a block, so pieces of many kilobytes pack best. */
  write(bytes: Uint8Array): void {
    const blockBytes = Math.ceil(bytes.length / Math.ceil(bytes.length / BLOCK_BYTES));
    for (let start = 0; start < bytes.length; start += blockBytes) {
      const block = bytes.subarray(start, start + blockBytes);
      const checksum = checksumOf(block);
      this.checksum = ((this.checksum << 1) | (this.checksum >>> 31)) ^ checksum;
      this.mark(BLOCK_MAGIC, checksum);
      writeBlock(this.bits, block);
      this.sink(this.bits.out.take());
    }
  }

  close(): void {
    this.mark(END_MAGIC, this.checksum);
    this.bits.padToByte();
    this.sink(this.bits.out.take());
  }

  private mark(magic: readonly number[], checksum: number): void {
    for (const half of magic) this.bits.bits(24, half);
    this.bits.int32(checksum);
  }
}

function checksumOf(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => (crc << 8) ^ decoder.crcTable[(crc >>> 24) ^ byte]!, -1);
}

export function bzip2(bytes: Uint8Array): Uint8Array {
  const out = new ByteWriter();
  const writer = new Bzip2Writer((piece) => out.append(piece));
  writer.write(bytes);
  writer.close();
  return out.take();
}

/** Unpacks one stream. Throws if it is damaged. */
export function bunzip2(packed: Uint8Array, onByte: (byte: number) => void): void {
  const bits = decoder.array(packed);
  const block = new Int32Array(100_000 * decoder.header(bits));
  let checksum: number | null = 0;
  while (checksum !== null) checksum = decoder.decompress(bits, onByte, block, block.length, checksum);
}
