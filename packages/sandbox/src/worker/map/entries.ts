import { type Entries, FIRST_PLACE } from "@howdah/engine/codecs/map-access";

// Before its entries, an array holds the one that has replaced it, if any, for the iterators that are still on
// their way through it.

/** No key has this place. */
export const MISSING = 0;
/** Stands for the key of a deleted entry. */
export const GAP = Symbol("gap");

/** Shared by new Maps and finished iterators, and never written to. */
export const NO_ENTRIES: Entries = [undefined];

export function successorWithoutGaps(entries: Entries): Entries {
  const kept: Entries = [undefined];
  for (let place = FIRST_PLACE; place < entries.length; place += 2) {
    if (entries[place] !== GAP) kept.push(entries[place], entries[place + 1]);
  }
  entries[0] = kept;
  return kept;
}

export function placeInSuccessor(entries: Entries, place: number): number {
  let moved = FIRST_PLACE;
  for (let before = FIRST_PLACE; before < place && before < entries.length; before += 2) {
    if (entries[before] !== GAP) moved += 2;
  }
  return moved;
}

/** A key of -0 is stored as 0. */
export function storedKey(key: unknown): unknown {
  return typeof key === "number" ? key + 0 : key;
}

/** Whether the keys are strings in rising order, as decoded ones nearly always are. Then none comes twice. */
export function hasRisingTexts(entries: Entries): boolean {
  let before = entries[FIRST_PLACE];
  for (let place = FIRST_PLACE + 2; place < entries.length; place += 2) {
    const key = entries[place];
    if (typeof before !== "string" || typeof key !== "string" || key <= before) return false;
    before = key;
  }
  return typeof before === "string";
}

// Strings have a loop of their own, in which V8 compares them without a call.

export function scanForText(entries: Entries, key: string): number {
  for (let place = FIRST_PLACE; place < entries.length; place += 2) {
    const held = entries[place];
    if (typeof held === "string" && held === key) return place;
  }
  return MISSING;
}

export function scanForOther(entries: Entries, key: unknown): number {
  for (let place = FIRST_PLACE; place < entries.length; place += 2) {
    if (entries[place] === key || Object.is(entries[place], key)) return place;
  }
  return MISSING;
}
