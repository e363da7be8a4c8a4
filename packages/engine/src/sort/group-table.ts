import { sharedPrefix } from "../bytes/bytes.ts";
import { BATCH_KEYS, batchEnds, batchPartitions, batchStarts, type KeyBatch } from "./key-batch.ts";
import { KeyFilter } from "./key-filter.ts";
import type { RecordStore } from "./record-store.ts";

// A slot is four numbers. For a short key the first three are the key itself with its length plus 1, so
// that a lookup touches one cache line. For a long key they are its hash, its length, and its place in
// the store, counted down from FIRST_PLACE. The fourth is the group plus 1.
const SLOT_INTS = 4;
const MAX_SHORT_KEY_BYTES = 11;
const LONG_KEY = -1;
const FIRST_PLACE = -2;
/** Indexed by how many of a word's bytes belong to the key, plus 8. */
const WORD_MASKS = Int32Array.from({ length: 20 }, (_, at) =>
  at >= 12 ? -1 : ~(-1 << (8 * Math.max(0, at - 8))),
);

const MIN_BITS = 10;
const MAX_BITS = 21;
/** Once it holds this many keys, the table must earn its keep, by the share of records that were new keys. */
const TRIAL_KEYS = 1 << 15;
const MAX_NEW_SHARE_TO_GROW = 0.5;
const MAX_NEW_SHARE_TO_STAY = 0.875;

function slotOf(first: number, second: number, third: number, shift: number): number {
  const sum = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  return (Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> shift) << 2;
}

// Scratch space for one batch. As constants, V8 compiles in their addresses and lengths.
/** The keys as slots would hold them, with their first slot in the fourth place. */
const probes = new Int32Array(SLOT_INTS * BATCH_KEYS);
const groups = new Int32Array(BATCH_KEYS);
/** The keys that one step leaves to the next. Listing them takes no branch that the processor could guess wrong. */
const leftOver = new Int32Array(BATCH_KEYS);

function setProbe(index: number, first: number, second: number, third: number, shift: number): void {
  const at = index << 2;
  probes[at] = first;
  probes[at | 1] = second;
  probes[at | 2] = third;
  probes[at | 3] = slotOf(first, second, third, shift);
}

/**
 * Gives each record the group of an earlier one with the same key and partition. It is only a short
 * cut: the sort is stable, so a key that it misses just gets another group, next to the earlier ones.
 * But what it finds decides where a map spills, which a stored job's checksums cover.
 */
export class GroupTable {
  /** Keeps the loads that only warm the cache from being optimised away. */
  touched = 0;
  private slots = new Int32Array(0);
  private readonly longKeys = new KeyFilter();
  private bits = 0;
  private size = 0;
  private isActive = true;

  constructor(private readonly store: RecordStore) {
    // V8 takes a field that has been set only once for a constant, and would compile again at the first growth.
    this.allocate(MIN_BITS);
  }

  /** Empties the table, which keeps its size if the last spill made good use of it. */
  clear(): void {
    this.isActive = true;
    if (this.size === 0) return;
    if (this.bits > MIN_BITS && this.size < 1 << (this.bits - 4)) this.allocate(MIN_BITS);
    else this.slots.fill(0);
    this.longKeys.clear();
    this.size = 0;
  }

  /**
   * Moves the batch's records into the store, each with its group. A table larger than
   * the cache makes nearly every lookup wait for memory; touching a batch's slots first overlaps the waits.
   */
  absorb(batch: KeyBatch, comparesPartitions: boolean): void {
    const { store } = this;
    const newShare = this.size < TRIAL_KEYS ? 0 : store.groupCount / store.recordCount;
    if (newShare > MAX_NEW_SHARE_TO_STAY) this.isActive = false;
    if (this.isActive) {
      if (this.isFull() && this.bits < MAX_BITS) this.grow();
      const takesNewKeys = newShare <= MAX_NEW_SHARE_TO_GROW && !this.isFull();
      const longCount = this.prepareShort(batch);
      this.prepareLong(batch, takesNewKeys ? longCount : this.passOverStrangers(batch, longCount));
      this.touch(batch.count);
      const missCount = this.tryFirstSlots(batch.count, Number(comparesPartitions));
      this.lookUp(batch, missCount, comparesPartitions, takesNewKeys);
    } else {
      for (let index = 0; index < batch.count; index++) groups[index] = store.addGroup(batch, index);
    }
    store.addRecords(batch, groups);
    batch.clear();
  }

  /** Leaves room for a whole batch, even in the smallest table. */
  private isFull(): boolean {
    return this.size >= 5 << (this.bits - 3);
  }

  /** Leaves over the long keys, and gives their number. */
  private prepareShort({ keys: { view }, count }: KeyBatch): number {
    const shift = 32 - this.bits;
    let longCount = 0;
    for (let index = 0; index < count; index++) {
      const start = batchStarts[index]!;
      const excess = (batchEnds[index]! - start - MAX_SHORT_KEY_BYTES - 1) | 0;
      const isShort = excess >> 31;
      const length = (excess + MAX_SHORT_KEY_BYTES + 1) & isShort;
      const first = (view.getInt32(start, true) & WORD_MASKS[length + 8]!) ^ batchPartitions[index]!;
      const second = view.getInt32(start + 4, true) & WORD_MASKS[length + 4]!;
      const third = (view.getInt32(start + 8, true) & WORD_MASKS[length]!) | ((length + 1) << 24);
      setProbe(index, first, second, third, shift);
      leftOver[longCount] = index;
      longCount = (longCount + 1 + isShort) | 0;
    }
    return longCount;
  }

  /** Sends the long keys that the table surely lacks to its last slot, which stays empty. Leaves over the rest. */
  private passOverStrangers({ keys: { view } }: KeyBatch, longCount: number): number {
    const { longKeys } = this;
    let leftCount = 0;
    for (let long = 0; long < longCount; long++) {
      const index = leftOver[long]!;
      probes[(index << 2) | 3] = SLOT_INTS << this.bits;
      leftOver[leftCount] = index;
      leftCount = (leftCount + longKeys.mayHave(view, batchStarts[index]!, batchEnds[index]!)) | 0;
    }
    return leftCount;
  }

  private prepareLong({ keys: { view } }: KeyBatch, longCount: number): void {
    const shift = 32 - this.bits;
    for (let long = 0; long < longCount; long++) {
      const index = leftOver[long]!;
      const start = batchStarts[index]!;
      // The last word overlaps the one before it, rather than reach past the key.
      const last = batchEnds[index]! - 4;
      let hash = 0;
      for (let word = start; word < last; word += 4) {
        hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ view.getInt32(word, true), 0x9e3779b1);
      }
      setProbe(
        index,
        hash ^ view.getInt32(last, true) ^ batchPartitions[index]!,
        last + 4 - start,
        LONG_KEY,
        shift,
      );
    }
  }

  private touch(count: number): void {
    const { slots } = this;
    let touched = 0;
    for (let at = 3; at < count * SLOT_INTS; at += SLOT_INTS) touched ^= slots[probes[at]!]!;
    this.touched = touched;
  }

  /** Finds the short keys that lie in their first slot, unless `isUnsure` is 1. Leaves over the rest. */
  private tryFirstSlots(count: number, isUnsure: number): number {
    const { slots } = this;
    const { bytes } = this.store.keys;
    let missCount = 0;
    let touched = 0;
    for (let index = 0; index < count; index++) {
      const at = index << 2;
      const slot = probes[at | 3]!;
      const third = slots[slot | 2]!;
      const inFirst = slots[slot]! ^ probes[at]!;
      const difference =
        inFirst | (slots[slot | 1]! ^ probes[at | 1]!) | (third ^ probes[at | 2]!) | isUnsure;
      groups[index] = slots[slot | 3]! - 1;
      // Only a long key with the same hash will be compared.
      touched ^= bytes[(FIRST_PLACE - third) & ((third & (Math.clz32(inFirst) << 26)) >> 31)]!;
      leftOver[missCount] = index;
      missCount = (missCount + 1 - (Math.clz32(difference) >> 5)) | 0;
    }
    this.touched = touched;
    return missCount;
  }

  private lookUp(
    batch: KeyBatch,
    missCount: number,
    comparesPartitions: boolean,
    takesNewKeys: boolean,
  ): void {
    const { store, slots } = this;
    const mask = (SLOT_INTS << this.bits) - 1;
    for (let miss = 0; miss < missCount; miss++) {
      const index = leftOver[miss]!;
      const at = index * SLOT_INTS;
      const first = probes[at]!;
      const second = probes[at + 1]!;
      const third = probes[at + 2]!;
      let slot = probes[at + 3]!;
      let group = slots[slot + 3]! - 1;
      for (; group >= 0; slot = (slot + SLOT_INTS) & mask, group = slots[slot + 3]! - 1) {
        if (slots[slot] !== first || slots[slot + 1] !== second) continue;
        const held = slots[slot + 2]!;
        const isSameKey =
          third === LONG_KEY
            ? held < 0 &&
              sharedPrefix(
                batch.keys.view,
                batchStarts[index]!,
                store.keys.view,
                FIRST_PLACE - held,
                0,
                second,
              ) === second
            : held === third;
        if (isSameKey && (!comparesPartitions || store.partitions[group] === batchPartitions[index])) break;
      }
      if (group < 0) {
        const place = store.keys.position;
        group = store.addGroup(batch, index);
        if (takesNewKeys) {
          slots[slot] = first;
          slots[slot + 1] = second;
          slots[slot + 2] = third === LONG_KEY ? FIRST_PLACE - place : third;
          slots[slot + 3] = group + 1;
          if (third === LONG_KEY) this.longKeys.add(batch.keys.view, batchStarts[index]!, batchEnds[index]!);
          this.size++;
        }
      }
      groups[index] = group;
    }
  }

  private allocate(bits: number): void {
    this.bits = bits;
    // Filled, since a fresh page that is read before it is written faults twice.
    this.slots = new Int32Array((SLOT_INTS << bits) + SLOT_INTS).fill(0);
  }

  private grow(): void {
    const old = this.slots;
    this.allocate(Math.min(MAX_BITS, this.bits + 2));
    const { slots, bits } = this;
    for (let from = 0; from < old.length; from += SLOT_INTS) {
      if (old[from + 3] === 0) continue;
      let slot = slotOf(old[from]!, old[from + 1]!, Math.max(LONG_KEY, old[from + 2]!), 32 - bits);
      while (slots[slot + 3] !== 0) slot = (slot + SLOT_INTS) & ((SLOT_INTS << bits) - 1);
      for (let part = 0; part < SLOT_INTS; part++) slots[slot + part] = old[from + part]!;
    }
  }
}
