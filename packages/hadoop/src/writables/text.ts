import type { KnownWritable, Writable } from "./writable.ts";

const QUESTION_MARK = 0x3f;

/** Java's encoder writes half of a surrogate pair as a question mark. */
function codePointAt(text: string, index: number): number {
  const point = text.codePointAt(index)!;
  return point >= 0xd800 && point <= 0xdfff ? QUESTION_MARK : point;
}

/** WritableComparator.hashBytes adds Java's bytes, which are signed. */
function addByte(hash: number, byte: number): number {
  return (Math.imul(31, hash) + ((byte << 24) >> 24)) | 0;
}

function hashUtf8(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const point = unit < 0xd800 ? unit : codePointAt(text, index);
    if (point < 0x80) {
      hash = addByte(hash, point);
      continue;
    }
    const following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    hash = addByte(hash, (0xff80 >> following) | (point >> (6 * following)));
    for (let shift = 6 * (following - 1); shift >= 0; shift -= 6) {
      hash = addByte(hash, 0x80 | ((point >> shift) & 0x3f));
    }
    if (following === 3) index++;
  }
  return hash;
}

/** UTF-8 bytes sort as code points do, which JavaScript's `<` on UTF-16 units does not. */
function compareUtf8(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  // What a grouping comparator mostly finds. Short strings are as quickly gone through.
  if (shorter > 10 && a === b) return 0;
  for (let index = 0; index < shorter; index++) {
    let left = a.charCodeAt(index);
    let right = b.charCodeAt(index);
    if (left >= 0xd800 || right >= 0xd800) {
      left = codePointAt(a, index);
      right = codePointAt(b, index);
      if (left > 0xffff) index++;
    }
    if (left !== right) return left - right;
  }
  return a.length - b.length;
}

/** A string. */
export type Text = string;
/**
 * Strings, sorted by their UTF-8 bytes: capitals come before small letters, and "10" before "9".
 *
 * ```ts
 * job.setOutputKeyClass(Text);
 * context.write("tiger", 1); // no `new Text(…)` is needed
 * ```
 */
export const Text: Writable<Text> = {
  name: "Text",
  shape: { kind: "Text" },
  fits: (value: unknown): boolean => typeof value === "string",
  hashCode: hashUtf8,
  compare: compareUtf8,
  format: (value: string): string => value,
} satisfies KnownWritable<string> as Writable<string>;

const EVEN_BYTES = 0x00ff00ff;
/** What four bytes add too much when each is read as its signed value plus 128. */
const FOUR_BIASES = 128 * (31 ** 3 + 31 ** 2 + 31 + 1);

const POWERS = Int32Array.of(1, 31, 31 ** 2, 31 ** 3, 31 ** 4);

/** What four bytes add to a hash: first as two pairs side by side in one number, and then the pairs. */
function sumOfWord(signed: number): number {
  const word = signed ^ 0x80808080;
  const pairs = (Math.imul(31, word & EVEN_BYTES) + ((word >> 8) & EVEN_BYTES)) | 0;
  return (Math.imul(31 ** 2, pairs & 0xffff) + (pairs >> 16) - FOUR_BIASES) | 0;
}

/** @internal */
export function hashBytes(view: DataView, start = 0, end = view.byteLength): number {
  let hash = 1;
  let index = start;
  if (end - start < 4) {
    for (; index < end; index++) hash = addByte(hash, view.getInt8(index));
    return hash;
  }
  for (; index + 4 < end; index = (index + 4) | 0)
    hash = (Math.imul(31 ** 4, hash) + sumOfWord(view.getInt32(index, true))) | 0;
  // The last word overlaps the one before it. The bytes that they share count as zeros.
  const rest = (end - index) | 0;
  const last = view.getInt32(end - 4, true) & (-1 << (32 - 8 * rest));
  return (Math.imul(POWERS[rest]!, hash) + sumOfWord(last)) | 0;
}
