import { sharedPrefix } from "../bytes/bytes.ts";
import { BATCH_KEYS, type KeyBatch } from "./key-batch.ts";
import type { RecordStore } from "./record-store.ts";

// A slot is four numbers. For a short key the first three are the key itself with its length, so that
// a lookup touches one cache line. For a long key they are its hash, its length, and its place in the
// store, inverted to make it negative. The fourth is the group plus 1.
const SLOT_INTS = 4;
const MAX_SHORT_KEY_BYTES = 11;
const LONG_KEY = -1;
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

function hashOf(words: Int32Array, at: number): number {
  const third = Math.max(LONG_KEY, words[at + 2]!);
  const sum =
    Math.imul(words[at]!, 0x9e3779b1) ^ Math.imul(words[at + 1]!, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  return Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
}

/**
 * Gives each record the group of an earlier one with the same key and partition. It is only a short
 * cut: the sort is stable, so a key that it misses just gets another group, next to the earlier ones.
 */
export class GroupTable {
  /** Keeps the loads that only warm the cache from being optimised away. */
  touched = 0;
  private slots = new Int32Array(SLOT_INTS << MIN_BITS);
  private bits = MIN_BITS;
  private size = 0;
  private isActive = true;
  /** The batch's keys as slots would hold them, with the hash in the fourth place. */
  private readonly probes = new Int32Array(SLOT_INTS * BATCH_KEYS);
  private readonly groups = new Int32Array(BATCH_KEYS);

  constructor(private readonly store: RecordStore) {}

  /** Empties the table, which keeps its size if the last spill made good use of it. */
  clear(): void {
    this.isActive = true;
    if (this.size === 0) return;
    if (this.bits > MIN_BITS && this.size < 1 << (this.bits - 4)) this.allocate(MIN_BITS);
    else this.slots.fill(0);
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
      this.prepare(batch);
      this.touch(batch.count);
      this.lookUp(batch, comparesPartitions, newShare <= MAX_NEW_SHARE_TO_GROW && !this.isFull());
    } else {
      for (let index = 0; index < batch.count; index++) this.groups[index] = store.addGroup(batch, index);
    }
    store.addRecords(batch, this.groups);
    batch.count = 0;
  }

  /** Leaves room for a whole batch, even in the smallest table. */
  private isFull(): boolean {
    return this.size >= 5 << (this.bits - 3);
  }

  private prepare({ keys: { view }, starts, partitions, count }: KeyBatch): void {
    const { probes } = this;
    for (let index = 0; index < count; index++) {
      const start = starts[index]!;
      const length = starts[index + 1]! - start;
      const at = index * SLOT_INTS;
      let first = 0;
      if (length <= MAX_SHORT_KEY_BYTES) {
        first = view.getInt32(start, true) & WORD_MASKS[length + 8]!;
        probes[at + 1] = view.getInt32(start + 4, true) & WORD_MASKS[length + 4]!;
        probes[at + 2] = (view.getInt32(start + 8, true) & WORD_MASKS[length]!) | (length << 24);
      } else {
        // The last word overlaps the one before it, rather than reach past the key.
        const last = start + length - 4;
        for (let word = start; word < last; word += 4) {
          first = Math.imul(((first << 5) | (first >>> 27)) ^ view.getInt32(word, true), 0x9e3779b1);
        }
        first ^= view.getInt32(last, true);
        probes[at + 1] = length;
        probes[at + 2] = LONG_KEY;
      }
      probes[at] = first ^ partitions[index]!;
      probes[at + 3] = hashOf(probes, at);
    }
  }

  private touch(count: number): void {
    const { slots, probes } = this;
    const { bytes } = this.store.keys;
    const shift = 32 - this.bits;
    let touched = 0;
    for (let at = 3; at < count * SLOT_INTS; at += SLOT_INTS)
      touched ^= slots[(probes[at]! >>> shift) * SLOT_INTS]!;
    for (let at = 3; at < count * SLOT_INTS; at += SLOT_INTS) {
      const third = slots[(probes[at]! >>> shift) * SLOT_INTS + 2]!;
      touched ^= bytes[~third & (third >> 31)]!;
    }
    this.touched = touched;
  }

  private lookUp(batch: KeyBatch, comparesPartitions: boolean, takesNewKeys: boolean): void {
    const { store, slots, probes, groups } = this;
    const shift = 32 - this.bits;
    const mask = slots.length - 1;
    for (let index = 0; index < batch.count; index++) {
      const at = index * SLOT_INTS;
      const first = probes[at]!;
      const second = probes[at + 1]!;
      const third = probes[at + 2]!;
      let slot = (probes[at + 3]! >>> shift) * SLOT_INTS;
      let group = slots[slot + 3]! - 1;
      for (; group >= 0; slot = (slot + SLOT_INTS) & mask, group = slots[slot + 3]! - 1) {
        if (slots[slot] !== first || slots[slot + 1] !== second) continue;
        const held = slots[slot + 2]!;
        const isSameKey =
          third === LONG_KEY
            ? held < 0 &&
              sharedPrefix(batch.keys.view, batch.starts[index]!, store.keys.view, ~held, 0, second) ===
                second
            : held === third;
        if (isSameKey && (!comparesPartitions || store.partitions[group] === batch.partitions[index])) break;
      }
      if (group < 0) {
        const place = store.keys.position;
        group = store.addGroup(batch, index);
        if (takesNewKeys) {
          slots[slot] = first;
          slots[slot + 1] = second;
          slots[slot + 2] = third === LONG_KEY ? ~place : third;
          slots[slot + 3] = group + 1;
          this.size++;
        }
      }
      groups[index] = group;
    }
  }

  private allocate(bits: number): void {
    this.bits = bits;
    this.slots = new Int32Array(SLOT_INTS << bits);
  }

  private grow(): void {
    const old = this.slots;
    // Larger steps while they are cheap, to rehash less often.
    this.allocate(this.bits + (this.bits < 16 ? 2 : 1));
    const { slots, bits } = this;
    for (let from = 0; from < old.length; from += SLOT_INTS) {
      if (old[from + 3] === 0) continue;
      let slot = (hashOf(old, from) >>> (32 - bits)) * SLOT_INTS;
      while (slots[slot + 3] !== 0) slot = (slot + SLOT_INTS) & (slots.length - 1);
      for (let part = 0; part < SLOT_INTS; part++) slots[slot + part] = old[from + part]!;
    }
  }
}
