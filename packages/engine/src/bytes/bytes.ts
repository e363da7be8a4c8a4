/** One buffer in two views. Each has SLACK_BYTES past its contents, so loops may work in whole words. */
export interface Bytes {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

export const SLACK_BYTES = 32;

/** Unless it knows both for 32-bit integers, V8 takes a minimum by way of doubles. */
export function smaller(a: number, b: number): number {
  return Math.min(a | 0, b | 0);
}

/** How many bytes the two ranges share, given that they share `known` and the shorter has `length`. */
export function sharedPrefix(
  a: DataView,
  aStart: number,
  b: DataView,
  bStart: number,
  known: number,
  length: number,
): number {
  // Two words at a time: sorted keys mostly part within those, so the processor guesses right.
  for (let index = known; index < length; index = (index + 8) | 0) {
    const left = (aStart + index) | 0;
    const right = (bStart + index) | 0;
    const first = Math.clz32(a.getInt32(left) ^ b.getInt32(right));
    const second = Math.clz32(a.getInt32((left + 4) | 0) ^ b.getInt32((right + 4) | 0));
    const equalBits = first + (second & ((first << 26) >> 31));
    if (equalBits < 64) return smaller(length, index + (equalBits >> 3));
  }
  return length;
}
