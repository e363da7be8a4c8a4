import type { Any } from "../types.ts";
import { type KnownWritable, known, type ValueOf, type Writable } from "./writable.ts";

function addHash(hash: number, part: number): number {
  return (Math.imul(31, hash) + part) | 0;
}

function compareItems<T>(a: readonly T[], b: readonly T[], compare: (a: T, b: T) => number): number {
  for (let index = 0; index < a.length && index < b.length; index++) {
    const order = compare(a[index]!, b[index]!);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/**
 * A key or value with several fields: Java's custom WritableComparable. Its values are plain objects.
 *
 * ```ts
 * const Reading = struct({ city: Text, degrees: descending(IntWritable) });
 * type Reading = ValueOf<typeof Reading>;
 * context.write({ city: "Taipei", degrees: 31 }, null);
 * ```
 *
 * Sorted field by field; hashed as h = 31 * h + field's hash, from 0; printed with tabs between
 * fields unless `format` is given. Declare a struct with a `format` at the top level of a module.
 */
export function struct<F extends Record<string, Writable<Any>>>(
  fields: F,
  options?: { format?(value: { [K in keyof F]: ValueOf<F[K]> }): string },
): Writable<{ [K in keyof F]: ValueOf<F[K]> }> {
  const parts = Object.entries(fields).map(([name, field]) => [name, known(field)] as const);
  const type: KnownWritable = {
    name: `struct({ ${parts.map(([name, field]) => `${name}: ${field.name}`).join(", ")} })`,
    shape: { kind: "struct", fields: parts },
    hasOwnFormat: options?.format !== undefined,
    fits: (value: Any) =>
      typeof value === "object" && value !== null && parts.every(([name, field]) => field.fits(value[name])),
    hashCode: (value) => parts.reduce((hash, [name, field]) => addHash(hash, field.hashCode(value[name])), 0),
    compare(a, b) {
      for (const [name, field] of parts) {
        const order = field.compare(a[name], b[name]);
        if (order !== 0) return order;
      }
      return 0;
    },
    format: (value) =>
      options?.format
        ? String(options.format(value))
        : parts.map(([name, field]) => field.format(value[name])).join("\t"),
  };
  return type;
}

/**
 * The same type with the same hash, sorted from high to low.
 *
 * ```ts
 * job.setMapOutputKeyClass(descending(IntWritable));
 * ```
 */
export function descending<T>(type: Writable<T>): Writable<T> {
  const item = known(type);
  const reversed: KnownWritable<T> = {
    name: `descending(${item.name})`,
    shape: { kind: "descending", item },
    fits: item.fits,
    hashCode: item.hashCode,
    compare: (a, b) => item.compare(b, a),
    format: item.format,
  };
  return reversed;
}

/** Arrays, such as a page's links. Sorted item by item; hashed like a struct; printed as `a,b,c`. */
export function arrayOf<T>(item: Writable<T>): Writable<T[]> {
  const itemType = known(item);
  const type: KnownWritable<T[]> = {
    name: `arrayOf(${item.name})`,
    shape: { kind: "array", item: itemType },
    // findIndex, unlike every, visits the holes of a sparse array.
    fits: (value) => Array.isArray(value) && value.findIndex((each) => !itemType.fits(each)) < 0,
    hashCode: (value) => value.reduce((hash, each) => addHash(hash, item.hashCode(each)), 0),
    compare: (a, b) => compareItems(a, b, item.compare),
    format: (value) => value.map((each) => item.format(each)).join(","),
  };
  return type;
}

/**
 * A JavaScript `Map`, such as a word's neighbours with their counts.
 * Sorted, hashed and printed in key order, as `{a=1, b=2}`. A Map tells objects apart by identity, so two
 * structs with the same fields are two keys: to count by a pair, join it into a string.
 */
export function mapOf<K, V>(key: Writable<K>, value: Writable<V>): Writable<Map<K, V>> {
  const keyType = known(key);
  const valueType = known(value);
  const entries = (map: Map<K, V>): [K, V][] => [...map].sort((a, b) => key.compare(a[0], b[0]));
  const type: KnownWritable<Map<K, V>> = {
    name: `mapOf(${key.name}, ${value.name})`,
    shape: { kind: "map", key: keyType, value: valueType },
    fits: (map) => map instanceof Map && [...map].every(([k, v]) => keyType.fits(k) && valueType.fits(v)),
    hashCode: (map) =>
      entries(map).reduce((hash, [k, v]) => addHash(addHash(hash, key.hashCode(k)), value.hashCode(v)), 0),
    compare: (a, b) =>
      compareItems(entries(a), entries(b), (x, y) => key.compare(x[0], y[0]) || value.compare(x[1], y[1])),
    format: (map) =>
      `{${entries(map)
        .map(([k, v]) => `${key.format(k)}=${value.format(v)}`)
        .join(", ")}}`,
  };
  return type;
}
