import { type Entries, FIRST_PLACE } from "@howdah/engine/codecs/map-access";
import { BuiltInMap } from "./built-in.ts";
import { GAP, MISSING } from "./entries.ts";

/** Past this, V8's own hashing is as fast. */
const MAX_HASHED_CHARS = 32;
const NO_KEY = " ".repeat(MAX_HASHED_CHARS + 1);
const MULTIPLIER = 0x9e3779b1;
/** Below this many slots, the table grows fourfold. */
const CHEAP_SLOTS = 1 << 14;

type SimpleKey = string | number;

function isSimple(key: unknown): key is SimpleKey {
  return typeof key === "string"
    ? key.length <= MAX_HASHED_CHARS
    : typeof key === "number" && (key | 0) === key;
}

function hashOfText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), MULTIPLIER);
  return hash;
}

/** Of 30 bits, which V8 keeps unboxed. */
function hashOf(key: SimpleKey): number {
  const hash = typeof key === "string" ? hashOfText(key) : Math.imul(key, MULTIPLIER);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 2;
}

/** Finds the keys of one array of entries. */
export class KeyIndex {
  /** For short strings and small integers. A slot has a key's place in its low bits, and the rest of its hash above them. */
  private slots: number[] = [];
  /** The length of `entries` at which the slots are too few. There are none until they are needed. */
  private limit = 0;
  private others: Map<unknown, number> | undefined = undefined;
  // The last search, since a `set` so often follows a `get`.
  private lastKey: SimpleKey = NO_KEY;
  private lastHash = 0;
  private lastSlot = 0;

  constructor(private readonly entries: Entries) {
    for (let place = FIRST_PLACE; place < entries.length; place += 2) {
      const key = entries[place];
      if (!isSimple(key)) this.claimOther(key, place);
    }
  }

  find(key: unknown): number {
    return isSimple(key) ? this.search(key) : (this.others?.get(key) ?? MISSING);
  }

  /** Like `find`, but a missing key must then be added to the entries. */
  claim(key: unknown): number {
    if (!isSimple(key)) return this.claimOther(key, this.entries.length);
    if (key !== this.lastKey) this.search(key);
    const { slots, lastSlot } = this;
    const mask = slots.length - 1;
    const place = slots[lastSlot]! & mask;
    if (place === MISSING) slots[lastSlot] = (this.lastHash & ~mask) | this.entries.length;
    return place;
  }

  /** A simple key's slot stays taken, and leads to a gap. */
  forget(key: unknown): void {
    this.lastKey = NO_KEY;
    this.others?.delete(key);
  }

  private search(key: SimpleKey): number {
    const { entries } = this;
    if (entries.length >= this.limit) this.fillSlots();
    const { slots } = this;
    const mask = slots.length - 1;
    const hash = hashOf(key);
    let slot = hash & mask;
    let held = slots[slot]! | 0;
    while (held !== 0 && ((held ^ hash) > mask || entries[held & mask] !== key)) {
      slot = (slot + 1) & mask;
      held = slots[slot]! | 0;
    }
    this.lastKey = key;
    this.lastHash = hash;
    this.lastSlot = slot;
    return held & mask;
  }

  private fillSlots(): void {
    const { entries } = this;
    // An entry takes two places, so at least half of the slots stay free.
    const count = (entries.length < CHEAP_SLOTS ? 2 : 1) << (32 - Math.clz32(entries.length + 2));
    const slots = new Array<number>(count);
    const mask = count - 1;
    for (let place = FIRST_PLACE; place < entries.length; place += 2) {
      const key = entries[place];
      if (!isSimple(key)) continue;
      const hash = hashOf(key);
      let slot = hash & mask;
      while (slots[slot] !== undefined) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | place;
    }
    this.slots = slots;
    this.limit = mask;
  }

  private claimOther(key: unknown, freePlace: number): number {
    // The entries may now outgrow the slots, which only a new search notices.
    this.lastKey = NO_KEY;
    this.others ??= new BuiltInMap();
    const place = this.others.get(key) ?? MISSING;
    if (place === MISSING && key !== GAP) this.others.set(key, freePlace);
    return place;
  }
}
