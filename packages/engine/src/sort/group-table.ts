import { sharedPrefix } from "../bytes/bytes.ts";
import type { RecordStore } from "./record-store.ts";

// A slot is four numbers. The first three hold a short key itself with its length, or a long key's
// hash and length, so that most lookups touch one cache line. The fourth is the group plus 1.
const SLOT_INTS = 4;
const MAX_SHORT_KEY_BYTES = 11;
const LONG_KEY = -1;

const MIN_BITS = 8;
const MAX_BITS = 21;
/** From this many keys on, the table is dropped if it saves less than a record in eight. */
const TRIAL_KEYS = 1 << 15;

function mix(a: number, b: number, c: number): number {
  const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
}

/**
 * Finds the group of a key that was seen before. It is only a short cut: the sort is stable, so a key
 * that it misses just gets another group, next to the earlier ones.
 */
export class GroupTable {
  private slots = new Int32Array(SLOT_INTS << MIN_BITS);
  private bits = MIN_BITS;
  private size = 0;
  isActive = true;

  constructor(private readonly store: RecordStore) {}

  /** Empties the table, which keeps its size if the last spill made good use of it. */
  clear(isActive: boolean): void {
    if (this.size < 1 << (this.bits - 4)) this.allocate(MIN_BITS);
    else this.slots.fill(0);
    this.size = 0;
    this.isActive = isActive;
  }

  /**
   * The group of the key that lies from `start` to the end of the store's keys; if it has none, the
   * number of the next group. `partition` is -1 where the key alone decides it.
   */
  find(start: number, partition: number): number {
    const { store, slots } = this;
    const { view, position: end } = store.keys;
    const length = end - start;
    let first: number;
    let second = length;
    let third = LONG_KEY;
    view.setInt32(end, 0);
    if (length <= MAX_SHORT_KEY_BYTES) {
      view.setInt32(end + 4, 0);
      view.setInt32(end + 8, 0);
      first = view.getInt32(start, true);
      second = view.getInt32(start + 4, true);
      third = view.getInt32(start + 8, true) | (length << 24);
    } else {
      first = 0;
      for (let index = start; index < end; index += 4) {
        first = Math.imul((first ^ (first >>> 15)) + view.getInt32(index, true), 0x9e3779b1);
      }
    }
    first ^= partition;

    const mask = slots.length - 1;
    let slot = (mix(first, second, third) >>> (32 - this.bits)) * SLOT_INTS;
    for (let group = slots[slot + 3]! - 1; group >= 0; group = slots[slot + 3]! - 1) {
      if (
        slots[slot] === first &&
        slots[slot + 1] === second &&
        slots[slot + 2] === third &&
        (partition < 0 || store.partitions[group] === partition) &&
        (third !== LONG_KEY || sharedPrefix(view, start, view, store.keyStarts[group]!, 0, length) === length)
      ) {
        return group;
      }
      slot = (slot + SLOT_INTS) & mask;
    }
    this.insert(slot, first, second, third);
    return store.groupCount;
  }

  private insert(slot: number, first: number, second: number, third: number): void {
    const { slots, store } = this;
    const maxSize = 1 << (this.bits - 1);
    if (this.size === maxSize) return;
    slots[slot] = first;
    slots[slot + 1] = second;
    slots[slot + 2] = third;
    slots[slot + 3] = store.groupCount + 1;
    if (++this.size % TRIAL_KEYS === 0 && store.groupCount > store.recordCount * 0.875) this.isActive = false;
    else if (this.size === maxSize && this.bits < MAX_BITS) this.grow();
  }

  private allocate(bits: number): void {
    this.bits = bits;
    this.slots = new Int32Array(SLOT_INTS << bits);
  }

  private grow(): void {
    const old = this.slots;
    this.allocate(Math.min(MAX_BITS, this.bits + 2));
    const { slots, bits } = this;
    for (let from = 0; from < old.length; from += SLOT_INTS) {
      if (old[from + 3] === 0) continue;
      let slot = (mix(old[from]!, old[from + 1]!, old[from + 2]!) >>> (32 - bits)) * SLOT_INTS;
      while (slots[slot + 3] !== 0) slot = (slot + SLOT_INTS) & (slots.length - 1);
      for (let part = 0; part < SLOT_INTS; part++) slots[slot + part] = old[from + part]!;
    }
  }
}
