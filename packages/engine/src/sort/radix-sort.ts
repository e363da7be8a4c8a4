import { type Bytes, sharedPrefix, smaller } from "../bytes/bytes.ts";
import { withRoom } from "./int-arrays.ts";

/** Group g's key lies from `keyStarts[g]` to `keyStarts[g + 1]`. */
export interface PackedKeys {
  readonly keys: Bytes;
  readonly keyStarts: Int32Array;
  readonly groupCount: number;
}

/** Up to here, comparing whole keys is faster than loading words. */
const TINY_RANGE = 4;
const SMALL_RANGE = 48;
const WIDE_DIGIT_RANGE = 1 << 15;
/** The depth of a range that is ordered by length, because its keys differ in nothing but trailing zeros. */
const BY_LENGTH = -8;
/** With more key bytes than this, loading a word mostly waits for memory. */
const CACHED_BYTES = 4 << 20;
const WARM_WORDS = 256;
const SIGN_BIT = 1 << 31;
/** Indexed by how many of a word's bytes belong to the key. */
const WORD_MASKS = Int32Array.of(0, -1 << 24, -1 << 16, -1 << 8, -1);

/** As a constant, V8 compiles in its address and length. */
const places = new Int32Array(WARM_WORDS);

/**
 * A stable most-significant-digit radix sort of groups by key bytes. It works on four bytes of each
 * key at a time, copied next to the group's number, so that the passes read memory in order.
 */
export class RadixSorter {
  /** Keeps the loads that only warm the cache from being optimised away. */
  touched = 0;
  private order: Int32Array = new Int32Array(0);
  /** With the sign bit flipped, so that they compare as signed numbers. */
  private words: Int32Array = new Int32Array(0);
  private spareOrder: Int32Array = new Int32Array(0);
  private spareWords: Int32Array = new Int32Array(0);
  private readonly counts = new Int32Array(1 << 16);
  /** Ranges still to sort, as start, end and depth. A stack of calls could overflow. */
  private readonly pending: number[] = [];

  constructor(private readonly store: PackedKeys) {}

  sort(order: Int32Array, start: number, end: number): void {
    this.order = order;
    this.words = withRoom(this.words, this.store.groupCount);
    this.spareOrder = withRoom(this.spareOrder, this.store.groupCount);
    this.spareWords = withRoom(this.spareWords, this.store.groupCount);
    const { pending } = this;
    this.descend(start, end, 0);
    while (pending.length > 0) {
      const depth = pending.pop()!;
      const high = pending.pop()!;
      const low = pending.pop()!;
      if (high - low <= SMALL_RANGE) this.sortSmall(low, high, depth);
      else this.distribute(low, high, depth);
    }
  }

  /** Goes on with a range whose keys agree in their first `depth` bytes. */
  private descend(low: number, high: number, depth: number): void {
    if (depth < 0) return;
    if (high - low <= TINY_RANGE) {
      this.sortTiny(low, high, depth);
      return;
    }
    const isCold = high - low > SMALL_RANGE && this.store.keyStarts[this.store.groupCount]! > CACHED_BYTES;
    const hasEnded = (isCold ? this.loadColdWords(low, high, depth) : this.loadWords(low, high, depth)) === 0;
    if (hasEnded) this.loadLengths(low, high);
    this.pending.push(low, high, hasEnded ? BY_LENGTH : depth);
  }

  // A loop to a method: V8 compiles a long loop while it runs, and would throw that code away at the next.

  /** Gives 0 if all the keys have ended. */
  private loadWords(low: number, high: number, depth: number): number {
    const { order, words } = this;
    const { keyStarts } = this.store;
    const { view } = this.store.keys;
    let remaining = 0;
    for (let index = low; index < high; index++) {
      const group = order[index]!;
      const end = keyStarts[group + 1]!;
      const at = smaller(end, keyStarts[group]! + depth);
      words[index] = (view.getInt32(at) & WORD_MASKS[smaller(4, end - at)]!) ^ SIGN_BIT;
      remaining |= end - at;
    }
    return remaining;
  }

  private loadColdWords(low: number, high: number, depth: number): number {
    let remaining = 0;
    for (let start = low; start < high; start += WARM_WORDS) {
      const end = smaller(high, start + WARM_WORDS);
      this.warm(start, end, depth);
      remaining |= this.loadWords(start, end, depth);
    }
    return remaining;
  }

  /** The fewer steps a loop has between two loads, the more of their waits overlap. */
  private warm(low: number, high: number, depth: number): void {
    const { order } = this;
    const { keyStarts, keys, groupCount } = this.store;
    const { bytes } = keys;
    const end = keyStarts[groupCount]!;
    const count = (high - low) | 0;
    for (let index = 0; index < count; index++)
      places[index] = smaller(end, keyStarts[order[low + index]!]! + depth);
    let touched = 0;
    for (let index = 0; index < count; index++) touched ^= bytes[places[index]!]!;
    this.touched = touched;
  }

  private loadLengths(low: number, high: number): void {
    const { order, words } = this;
    const { keyStarts } = this.store;
    for (let index = low; index < high; index++) {
      words[index] = (keyStarts[order[index]! + 1]! - keyStarts[order[index]!]!) ^ SIGN_BIT;
    }
  }

  private distribute(low: number, high: number, depth: number): void {
    const differing = this.differingBits(low, high);
    if (differing === 0) {
      this.descend(low, high, depth + 4);
      return;
    }
    // The digit starts at the highest bit in which the words differ.
    const bits = high - low >= WIDE_DIGIT_RANGE ? 16 : 8;
    const shift = Math.max(0, 32 - Math.clz32(differing) - bits);
    const digits = 1 << bits;
    this.countDigits(low, high, shift, digits - 1);
    this.queueBuckets(low, digits, depth);
    this.scatter(low, high, shift, digits - 1);
    this.copyBack(low, high);
    this.counts.fill(0, 0, digits);
  }

  private differingBits(low: number, high: number): number {
    const { words } = this;
    const first = words[low]!;
    let differing = 0;
    for (let index = low; index < high; index++) differing |= words[index]! ^ first;
    return differing;
  }

  private countDigits(low: number, high: number, shift: number, mask: number): void {
    const { words, counts } = this;
    for (let index = low; index < high; index++) counts[((words[index]! ^ SIGN_BIT) >> shift) & mask]!++;
  }

  /** Turns the counts into the buckets' starts. */
  private queueBuckets(low: number, digits: number, depth: number): void {
    const { counts, pending } = this;
    for (let digit = 0, next = low; digit < digits; digit++) {
      const count = counts[digit]!;
      counts[digit] = next;
      if (count > 1) pending.push(next, next + count, depth);
      next += count;
    }
  }

  private scatter(low: number, high: number, shift: number, mask: number): void {
    const { order, words, spareOrder, spareWords, counts } = this;
    for (let index = low; index < high; index++) {
      const word = words[index]!;
      const to = counts[((word ^ SIGN_BIT) >> shift) & mask]!++;
      spareWords[to] = word;
      spareOrder[to] = order[index]!;
    }
  }

  private copyBack(low: number, high: number): void {
    const { order, words, spareOrder, spareWords } = this;
    for (let index = low; index < high; index++) {
      words[index] = spareWords[index]!;
      order[index] = spareOrder[index]!;
    }
  }

  private sortSmall(low: number, high: number, depth: number): void {
    const { order, words } = this;
    for (let index = low + 1; index < high; index++) {
      const word = words[index]!;
      const group = order[index]!;
      let to = index;
      for (; to > low && words[to - 1]! > word; to--) {
        words[to] = words[to - 1]!;
        order[to] = order[to - 1]!;
      }
      words[to] = word;
      order[to] = group;
    }
    for (let start = low, end = low + 1; start < high; start = end++) {
      while (end < high && words[end] === words[start]) end++;
      if (end - start > 1) this.descend(start, end, depth + 4);
    }
  }

  private sortTiny(low: number, high: number, depth: number): void {
    const { order } = this;
    for (let index = low + 1; index < high; index++) {
      const group = order[index]!;
      let to = index;
      for (; to > low && this.isAfter(order[to - 1]!, group, depth); to--) order[to] = order[to - 1]!;
      order[to] = group;
    }
  }

  private isAfter(a: number, b: number, depth: number): boolean {
    const { keyStarts, keys } = this.store;
    const aStart = keyStarts[a]!;
    const bStart = keyStarts[b]!;
    const aLength = keyStarts[a + 1]! - aStart;
    const bLength = keyStarts[b + 1]! - bStart;
    const shorter = smaller(aLength, bLength);
    const shared = sharedPrefix(keys.view, aStart, keys.view, bStart, depth, shorter);
    return shared === shorter
      ? aLength > bLength
      : keys.bytes[aStart + shared]! > keys.bytes[bStart + shared]!;
  }
}
