import { ANY_MAP_ACCESS, type Entries, FIRST_PLACE, type MapAccess } from "@howdah/engine/codecs/map-access";
import { BuiltInMap, INSPECT } from "./built-in.ts";
import {
  GAP,
  hasRisingTexts,
  MISSING,
  NO_ENTRIES,
  scanForOther,
  scanForText,
  storedKey,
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

function onlyItem(pairs: Iterable<Pair>): unknown {
  const isPlain = Array.isArray(pairs) && pairs[Symbol.iterator] === arrayValues;
  return isPlain && pairs.length === 1 ? pairs[0] : undefined;
}

function setAll(map: TextMap, pairs: Iterable<Pair>): void {
  if (typeof pairs[Symbol.iterator] !== "function") throw notIterable(pairs);
  for (const pair of pairs) {
    if (Object(pair) !== pair) throw notAPair(pair);
    map.set(pair[0], pair[1]);
  }
}

function notIterable(value: unknown): Error {
  const what = Object(value) === value ? typeof value : `${typeof value} ${String(value)}`;
  return new TypeError(`${what} is not iterable (cannot read property Symbol(Symbol.iterator))`);
}

function notAPair(value: unknown): Error {
  return new TypeError(`Iterator value ${String(value)} is not an entry object`);
}

/** Not on the class, where a program would find it. */
export let textMapAccess: MapAccess;

/**
 * Stands in for `Map`, with the same results. V8 enters each string that is used as a key in its table of all
 * strings, in C++, which costs several times the lookup. A job's keys are nearly always new strings.
 */
export class TextMap {
  #entries = NO_ENTRIES;
  #size = 0;
  #index: KeyIndex | undefined;

  declare [Symbol.iterator]: () => MapIterator;

  static {
    textMapAccess = {
      entriesOf(map) {
        const isPlain = #entries in map && map[Symbol.iterator] === ownIterator;
        const hasNoGaps = isPlain && map.#entries.length === FIRST_PLACE + 2 * map.#size;
        return hasNoGaps ? map.#entries : ANY_MAP_ACCESS.entriesOf(map);
      },
      mapOf(entries) {
        if (!hasRisingTexts(entries)) return ANY_MAP_ACCESS.mapOf(entries);
        const map = new TextMap();
        map.#entries = entries;
        map.#size = entries.length >> 1;
        return map as unknown as Map<unknown, unknown>;
      },
    };
  }

  static get [Symbol.species](): unknown {
    // biome-ignore lint/complexity/noThisInStatic: a subclass is its own species
    return this;
  }

  static groupBy(items: unknown, keyOf: unknown): TextMap {
    return new TextMap(BuiltInMap.groupBy(items, keyOf));
  }

  constructor(pairs: Iterable<Pair> | null = null) {
    if (pairs === null) return;
    // V8 inlines a constructor only if all that it calls is small, which `set` is not.
    const pair = onlyItem(pairs);
    if (Array.isArray(pair) && this.set === ownSet) {
      this.#entries = [undefined, storedKey(pair[0]), pair[1]];
      this.#size = 1;
    } else setAll(this, pairs);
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
    const value = compute(storedKey(key));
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
    entries[end] = storedKey(key);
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

const { set: ownSet, entries: ownIterator } = TextMap.prototype;

Object.defineProperty(TextMap, "name", { value: BuiltInMap.name });
Object.defineProperties(TextMap.prototype, {
  [Symbol.iterator]: { value: ownIterator, writable: true, configurable: true },
  [Symbol.toStringTag]: { value: BuiltInMap.name, configurable: true },
});
