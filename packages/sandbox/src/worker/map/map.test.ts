import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TextMap, textMapAccess } from "./map.ts";

const ODD_KEYS = [
  "",
  "x".repeat(32),
  "x".repeat(33),
  "西",
  "1",
  1,
  0,
  -0,
  Number.NaN,
  null,
  undefined,
  1n,
  {},
  {},
];
const anyKey = fc.oneof(
  { arbitrary: fc.nat(40).map((n) => `k${n}`), weight: 3 },
  fc.constantFrom(...ODD_KEYS, 0.5, -1, 2 ** 31),
  fc.nat(20),
);
const range = (count) => Array.from({ length: count }, (_, index) => `k${index}`);

// Each gives what a program could see. `open` holds the iterators that are under way.
const STEPS = {
  set: (map, key, n) => map.set(key, n) === map,
  add: (map, key, n) => map.set(key, (map.get(key) ?? 0) + n).size,
  get: (map, key) => [map.get(key), map.has(key)],
  delete: (map, key) => map.delete(key),
  setAgain: (map, key, n) => [map.get(key), map.delete(key), map.set(key, n).get(key)],
  fill: (map, _key, n) =>
    range(n)
      .toSorted()
      .map((key) => map.set(key, n).size),
  empty: (map, _key, n) => range(n).map((key) => map.delete(key)),
  clear: (map, _key, n) => n < 10 && map.clear(),
  open: (map, _key, n, open) => open.push(map[["keys", "values", "entries", Symbol.iterator][n % 4]]()),
  next: (_map, _key, _n, open) => open.map((iterator) => iterator.next()),
  visit(map, key, n) {
    const seen = [];
    map.forEach((value, each) => {
      seen.push([each, value]);
      if (seen.length === n % 8) map.delete(each) && map.set(key, n);
    });
    return seen;
  },
};

class Doubled extends TextMap {
  set(key, value) {
    return super.set(key, 2 * value);
  }
}

const anyStep = fc.tuple(fc.constantFrom(...Object.values(STEPS)), anyKey, fc.nat(45));

function observe(map, steps) {
  const open = [];
  const seen = steps.map(([step, key, n]) => [step(map, key, n, open), map.size]);
  return [seen, [...map], open.map((iterator) => [...iterator])];
}

test("it does what the built-in Map does, also while it is iterated", () => {
  fc.assert(
    fc.property(fc.array(anyStep, { maxLength: 60, size: "max" }), (steps) => {
      expect(observe(new TextMap(), steps)).toEqual(observe(new Map(), steps));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("it finds each of many keys, and none that was deleted", () => {
  const keys = range(100_000);
  const map = new TextMap(keys.map((key, index) => [key, index]));
  for (const key of keys.slice(0, 70_000)) map.delete(key);
  expect(keys.every((key, index) => map.get(key) === (index < 70_000 ? undefined : index))).toBe(true);
  expect([map.size, map.keys().next().value]).toEqual([30_000, "k70000"]);
});

test("a key that was looked for is set rightly after many keys of another kind", () => {
  const fill = (map) => {
    for (const key of range(10)) map.set(key, 0);
    map.has("total");
    for (let index = 0; index < 100; index++) map.set(index + 0.5, index);
    return [...map.set("total", 1).set("total", 2)];
  };
  expect(fill(new TextMap())).toEqual(fill(new Map()));
});

test.each([[{ a: 1 }], [5], [["ab"]], [[null]]])("it refuses %j in the built-in one's words", (source) => {
  const refusal = (Base) => {
    try {
      return new Base(source);
    } catch (error) {
      return error;
    }
  };
  expect(refusal(TextMap)).toBeInstanceOf(TypeError);
  expect(refusal(TextMap)).toEqual(refusal(Map));
});

test("it is made from any iterable of pairs, through a subclass's own set", () => {
  const pairs = Object.entries({ a: 1, b: 2 });
  for (const source of [pairs, new Set(pairs), new TextMap(pairs), pairs.values()])
    expect(Object.fromEntries(new Doubled(source))).toEqual({ a: 2, b: 4 });
  expect([new TextMap(null).size, new TextMap(undefined).size]).toEqual([0, 0]);
  expect(() => new TextMap().forEach(undefined)).toThrow(TypeError);
});

test("it is made from one pair as from several", () => {
  expect([...new Doubled([["a", 1]])]).toEqual([["a", 2]]);
  for (const key of ODD_KEYS) {
    const use = (map) => [[...map], map.get(key), map.set(key, 2).size, map.set("b", 3).size];
    expect(use(new TextMap([[key, 1]]))).toEqual(use(new Map([[key, 1]])));
  }
});

test("a codec sees the entries that a loop would", () => {
  fc.assert(
    fc.property(fc.array(anyStep, { maxLength: 20 }), (steps) => {
      const map = new TextMap();
      for (const [step, key, n] of steps) step(map, key, n, []);
      expect(textMapAccess.entriesOf(map).slice(1)).toEqual([...map].flat());
    }),
    { seed: 1, numRuns: 300 },
  );
  class Shouting extends TextMap {
    *[Symbol.iterator]() {
      for (const [key, value] of this.entries()) yield [key.toUpperCase(), value];
    }
  }
  expect(textMapAccess.entriesOf(new Shouting([["a", 1]])).slice(1)).toEqual(["A", 1]);
});

test("a codec's entries make the Map that setting them would, even if a key comes twice", () => {
  const anyKeys = fc.oneof(
    fc.array(anyKey, { minLength: 1 }),
    fc.array(fc.nat(60), { minLength: 1, maxLength: 30 }).map((ns) => ns.map((n) => `k${n}`).sort()),
  );
  fc.assert(
    fc.property(anyKeys, fc.array(anyStep, { maxLength: 8 }), (keys, steps) => {
      const pairs = keys.map((key, index) => [key, index]);
      const decoded = textMapAccess.mapOf([undefined, ...pairs.flat()]);
      expect(observe(decoded, steps)).toEqual(observe(new Map(pairs), steps));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("it looks like the built-in one", () => {
  const looks = (Base) => {
    class Counts extends Base {
      label = "words";
    }
    const map = new Base([["a", new Base([[1, [2]]])]]);
    const indexed = Object.assign(new Base(), { constructor: 1 });
    const shown = [map, indexed, new Counts(map), map.keys(), map.values(), map.entries()];
    return shown.map((value) => [
      inspect(value, { depth: 5 }),
      `${value}`,
      JSON.stringify(value),
      Object.keys(value),
    ]);
  };
  expect(looks(TextMap)).toEqual(looks(Map));
  expect([TextMap.name, TextMap.length]).toEqual([Map.name, Map.length]);
});
