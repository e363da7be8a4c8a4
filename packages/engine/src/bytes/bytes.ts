/** One buffer in two views. Each has SLACK_BYTES past its contents, so loops may work in whole words. */
export interface Bytes {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

export const SLACK_BYTES = 16;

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
  for (let index = known; index < length; index += 4) {
    const difference = a.getInt32(aStart + index) ^ b.getInt32(bStart + index);
    if (difference !== 0) return smaller(length, index + (Math.clz32(difference) >> 3));
  }
  return length;
}
