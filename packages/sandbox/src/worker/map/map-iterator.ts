import { type Entries, FIRST_PLACE } from "@howdah/engine/codecs/map-access";
import { BuiltInMap, INSPECT } from "./built-in.ts";
import { GAP, NO_ENTRIES, placeInSuccessor } from "./entries.ts";

// What an iterator gives. The first two are offsets in an entry.
export const KEY = 0;
export const VALUE = 1;
export const PAIR = 2;

/** Sees the entries that are added while it runs, and skips those that are deleted. */
export class MapIterator {
  #entries: Entries;
  #place = FIRST_PLACE;
  readonly #part: number;

  declare [Symbol.iterator]: () => Iterator<unknown>;

  constructor(entries: Entries, part: number) {
    this.#entries = entries;
    this.#part = part;
  }

  next(): IteratorResult<unknown> {
    if (this.#entries[0] !== undefined) this.#follow();
    const entries = this.#entries;
    let place = this.#place;
    while (place < entries.length && entries[place] === GAP) place += 2;
    this.#place = place + 2;
    const done = place >= entries.length;
    let value: unknown;
    if (done) this.#entries = NO_ENTRIES;
    else value = this.#part === PAIR ? [entries[place], entries[place + 1]] : entries[place + this.#part];
    // One object literal for both outcomes, which lets the compiler leave it unallocated.
    return { value, done } as IteratorResult<unknown>;
  }

  [INSPECT](): unknown {
    const rest = new MapIterator(this.#entries, PAIR);
    rest.#place = this.#place;
    const map = new BuiltInMap(rest as Iterable<[unknown, unknown]>);
    return [map.keys(), map.values(), map.entries()][this.#part];
  }

  #follow(): void {
    for (let entries = this.#entries; entries[0] !== undefined; entries = this.#entries) {
      this.#place = placeInSuccessor(entries, this.#place);
      this.#entries = entries[0] as Entries;
    }
  }
}

// Its tag, and the helpers of all iterators, such as `toArray`.
Object.setPrototypeOf(MapIterator.prototype, Object.getPrototypeOf(new BuiltInMap().keys()));
