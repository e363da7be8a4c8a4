import { ByteWriter } from "../bytes/byte-writer.ts";
import type { BitWriter } from "./bit-writer.ts";
import { codeLengths, codesOf } from "./huffman.ts";
import { sortRotations } from "./sort-rotations.ts";

const SYMBOLS_PER_SELECTOR = 50;
/** The fewest that the format allows. Both are the same here, and only the first is used. */
const TABLES = 2;

/** What follows a block's magic number and checksum. `bytes` is not empty. */
export function writeBlock(out: BitWriter, bytes: Uint8Array): void {
  const block = shortenRuns(bytes);
  const order = sortRotations(block);
  const used = [...new Set(block)].sort((a, b) => a - b);
  out.bits(1, 0); // Not randomised.
  out.bits(24, order.indexOf(0));
  writeUsedBytes(out, used);
  const lastColumn = order.map((start) => block[(start || block.length) - 1]!);
  writeSymbols(out, moveToFront(lastColumn, used), used.length + 2);
}

/** Four equal bytes are followed by the count of further ones. */
function shortenRuns(bytes: Uint8Array): Uint8Array {
  const out = new ByteWriter(bytes.length);
  for (let start = 0, run = 1; start < bytes.length; start += run, run = 1) {
    while (run < 255 && bytes[start + run] === bytes[start]) run++;
    for (let copy = 0; copy < Math.min(run, 4); copy++) out.byte(bytes[start]!);
    if (run >= 4) out.byte(run - 4);
  }
  return out.take();
}

/** A mask of the ranges of 16 byte values that occur, then a mask for each of those. */
function writeUsedBytes(out: BitWriter, used: readonly number[]): void {
  const masks = new Uint16Array(16);
  for (const byte of used) masks[byte >> 4]! |= 0x8000 >> (byte & 15);
  for (const mask of masks) out.bits(1, Number(mask !== 0));
  for (const mask of masks) if (mask !== 0) out.bits(16, mask);
}

/** Symbols 0 and 1 spell the length of a run of zeros in bijective base 2; the highest ends the block. */
function moveToFront(bytes: Int32Array, used: readonly number[]): number[] {
  const recent = [...used];
  const symbols: number[] = [];
  let zeros = 0;
  const push = (symbol: number): void => {
    for (; zeros > 0; zeros = (zeros - 1) >> 1) symbols.push((zeros - 1) & 1);
    symbols.push(symbol);
  };
  for (const byte of bytes) {
    const place = recent.indexOf(byte);
    if (place === 0) zeros++;
    else push(place + 1);
    for (let index = place; index > 0; index--) recent[index] = recent[index - 1]!;
    recent[0] = byte;
  }
  push(used.length + 1);
  return symbols;
}

function writeSymbols(out: BitWriter, symbols: readonly number[], alphabetSize: number): void {
  const frequencies = new Array<number>(alphabetSize).fill(0);
  for (const symbol of symbols) frequencies[symbol]!++;
  const lengths = codeLengths(frequencies);
  const codes = codesOf(lengths);
  const selectors = Math.ceil(symbols.length / SYMBOLS_PER_SELECTOR);
  out.bits(3, TABLES);
  out.bits(15, selectors);
  for (let selector = 0; selector < selectors; selector++) out.bits(1, 0);
  for (let table = 0; table < TABLES; table++) writeLengths(out, lengths);
  for (const symbol of symbols) out.bits(lengths[symbol]!, codes[symbol]!);
}

/** Each length is reached from the one before: 10 adds one, 11 takes one away, and 0 accepts it. */
function writeLengths(out: BitWriter, lengths: readonly number[]): void {
  let current = lengths[0]!;
  out.bits(5, current);
  for (const length of lengths) {
    for (; current < length; current++) out.bits(2, 0b10);
    for (; current > length; current--) out.bits(2, 0b11);
    out.bits(1, 0);
  }
}
