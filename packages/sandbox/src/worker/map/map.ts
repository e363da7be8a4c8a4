import { BuiltInMap, INSPECT } from "./built-in.ts";
import {
  type Entries,
  FIRST_PLACE,
  GAP,
  MISSING,
  NO_ENTRIES,
  scanForOther,
  scanForText,
  successorWithoutGaps,
} from "./entries.ts";
import { KeyIndex } from "./key-index.ts";
import { KEY, MapIterator, PAIR, VALUE } from "./map-iterator.ts";

/** Up to this length, going through the entries is faster than hashing. */
const MAX_SCANNED_LENGTH = FIRST_PLACE + 2 * 8;

const arrayValues = Array.prototype.values;

type Pair = readonly unknown[];

function checkFunction(value: unknown): void {
  if (typeof value !== "function") throw new TypeError(`${String(value)} is not a function`);
}

function isPlainArray(pairs: Iterable<Pair>): pairs is Pair[] {
  return Array.isArray(pairs) && pairs[Symbol.iterator] === arrayValues;
}

function setAll(map: TextMap, pairs: Iterable<Pair>): void {
  if (typeof pairs[Symbol.iterator] !== "function") throw notIterable(pairs);
  for (const pair of pairs) setPair(map, pair);
}

function setPair(map: TextMap, pair: Pair): void {
  if (pair === null || (typeof pair !== "object" && typeof pair !== "function")) throw notAPair(pair);
  map.set(pair[0], pair[1]);
}

function notIterable(value: unknown): Error {
  const what = Object(value) === value ? typeof value : `${typeof value} ${String(value)}`;
  return new TypeError(`${what} is not iterable (cannot read property Symbol(Symbol.iterator))`);
}

function notAPair(value: unknown): Error {
  return new TypeError(`Iterator value ${String(value)} is not an entry object`);
}

/**
 * Stands in for `Map`, with the same results. V8 enters each string that is used as a key in its table of all
 * strings, in C++, which costs several times the lookup. A job's keys are nearly always new strings.
 */
export class TextMap {
  #entries = NO_ENTRIES;
  #size = 0;
  #index: KeyIndex | undefined;

  declare [Symbol.iterator]: () => MapIterator;

  static get [Symbol.species](): unknown {
    // biome-ignore lint/complexity/noThisInStatic: a subclass is its own species
    return this;
  }

  static groupBy(items: unknown, keyOf: unknown): TextMap {
    return new TextMap(BuiltInMap.groupBy(items, keyOf));
  }

  constructor(pairs: Iterable<Pair> | null = null) {
    if (pairs === null) return;
    // With a loop over an iterator here, V8 would find the constructor too large to inline.
    if (!isPlainArray(pairs)) setAll(this, pairs);
    else for (let index = 0; index < pairs.length; index++) setPair(this, pairs[index]!);
  }

  get size(): number {
    return this.#size;
  }

  get(key: unknown): unknown {
    const place = this.#find(key);
    return place === MISSING ? undefined : this.#entries[place + 1];
  }

  has(key: unknown): boolean {
    return this.#find(key) !== MISSING;
  }

  set(key: unknown, value: unknown): this {
    if (this.#entries !== NO_ENTRIES || typeof key !== "string") this.#put(key, value);
    else {
      this.#entries = [undefined, key, value];
      this.#size = 1;
    }
    return this;
  }

  getOrInsert(key: unknown, value: unknown): unknown {
    return this.getOrInsertComputed(key, () => value);
  }

  getOrInsertComputed(key: unknown, compute: (key: unknown) => unknown): unknown {
    checkFunction(compute);
    const place = this.#find(key);
    if (place !== MISSING) return this.#entries[place + 1];
    const value = compute(key === 0 ? 0 : key);
    this.#put(key, value);
    return value;
  }

  delete(key: unknown): boolean {
    const place = this.#find(key);
    if (place === MISSING) return false;
    const entries = this.#entries;
    entries[place] = GAP;
    entries[place + 1] = undefined;
    this.#index?.forget(key);
    if (entries.length > MAX_SCANNED_LENGTH + 4 * --this.#size) this.#closeGaps();
    return true;
  }

  clear(): void {
    this.#ownEntries().length = FIRST_PLACE;
    this.#size = 0;
    this.#closeGaps();
  }

  forEach(visit: (value: unknown, key: unknown, map: this) => void, self: unknown = undefined): void {
    checkFunction(visit);
    for (const entry of new MapIterator(this.#entries, PAIR) as Iterable<unknown[]>)
      visit.call(self, entry[1], entry[0], this);
  }

  entries(): MapIterator {
    return new MapIterator(this.#ownEntries(), PAIR);
  }

  keys(): MapIterator {
    return new MapIterator(this.#ownEntries(), KEY);
  }

  values(): MapIterator {
    return new MapIterator(this.#ownEntries(), VALUE);
  }

  [INSPECT](): unknown {
    // A proxy of a Map, or an object that inherits from one, is shown as any other.
    if (!(#entries in this)) return this;
    // Not its own `constructor`: `counts[word] = 1` may have set that.
    const { name } = Object.getPrototypeOf(this).constructor as { name: string };
    const Twin =
      name === BuiltInMap.name
        ? BuiltInMap
        : { [name]: class extends BuiltInMap<unknown, unknown> {} }[name]!;
    const pairs = new MapIterator(this.#entries, PAIR) as Iterable<[unknown, unknown]>;
    return Object.assign(new Twin(pairs), this);
  }

  #find(key: unknown): number {
    const entries = this.#entries;
    if (entries.length > MAX_SCANNED_LENGTH) return (this.#index ?? this.#makeIndex()).find(key);
    return typeof key === "string" ? scanForText(entries, key) : scanForOther(entries, key);
  }

  #put(key: unknown, value: unknown): void {
    const entries = this.#ownEntries();
    const end = entries.length;
    const place = end > MAX_SCANNED_LENGTH ? (this.#index ?? this.#makeIndex()).claim(key) : this.#find(key);
    if (place !== MISSING) {
      entries[place + 1] = value;
      return;
    }
    // A key of -0 is stored as 0.
    entries[end] = typeof key === "number" ? key + 0 : key;
    entries[end + 1] = value;
    this.#size++;
  }

  #makeIndex(): KeyIndex {
    this.#index = new KeyIndex(this.#entries);
    return this.#index;
  }

  #ownEntries(): Entries {
    if (this.#entries === NO_ENTRIES) this.#entries = [undefined];
    return this.#entries;
  }

  #closeGaps(): void {
    this.#entries = successorWithoutGaps(this.#entries);
    this.#index = undefined;
  }
}

Object.defineProperty(TextMap, "name", { value: BuiltInMap.name });
Object.defineProperties(TextMap.prototype, {
  [Symbol.iterator]: { value: TextMap.prototype.entries, writable: true, configurable: true },
  [Symbol.toStringTag]: { value: BuiltInMap.name, configurable: true },
});
