import { expect, test } from "vitest";
import { evaluate, problemsOf } from "./testing/compile-files.ts";

async function resultOf(body: string, name = "reduce") {
  const source = `export class Stage { ${name}(key, items) { ${body} } }`;
  const { exports } = await evaluate(
    { "Main.ts": source },
    {
      listOf: (items) => ["listed", ...items],
      joinOf: (items, separator) => `joined ${items.join(separator)}`,
    },
  );
  return new exports.Stage()[name]("k", [1, 2]);
}

test.each([
  ["return[...items];", ["listed", 1, 2]],
  ["return [...items, ].concat([... items]);", ["listed", 1, 2, "listed", 1, 2]],
  ["return (() => [...items])();", ["listed", 1, 2]],
  ["return [...key];", ["k"]],
  ["return [0, ...items];", [0, 1, 2]],
  ["[...items] = 'ab'; return items;", ["a", "b"]],
  ["return new [...items].constructor(3, 4);", [3, 4]],
  ["const $ℓ = 5; return [...items].concat($ℓ);", [1, 2, 5]],
])("only a spread of a reducer's values alone is handed to the engine: %s", async (body, result) => {
  expect(await resultOf(body)).toEqual(result);
});

test.each([
  ['return [...items].join(" ");', "joined 1 2"],
  ["return [...items].join();", "joined 1,2"],
  ["return [...items].join('😀').length;", 11],
  ["return [...items].join(key);", "listedk1k2"],
  ['return [...items].join("\\ud83d");', "listed\ud83d1\ud83d2"],
  ["return [...items].sort().join();", "1,2,listed"],
  ["return [...items]\n.join();", "listed,1,2"],
  ["return [...key].join();", "k"],
])("values that are only joined, by a fixed text, need no array: %s", async (body, result) => {
  expect(await resultOf(body)).toEqual(result);
});

test("other methods are left as they are", async () => {
  expect(await resultOf("return [...items];", "map")).toEqual([1, 2]);
});

test.each(["", '.join(",")'])("what follows [...values]%s on the line keeps its column", async (rest) => {
  const source = (list) => `export function reduce(key, items) { const all = ${list}${rest}; all = 1; }`;
  const problems = await problemsOf({ "Main.ts": source("[...items]") });
  expect(problems).toHaveLength(1);
  expect(problems).toEqual(await problemsOf({ "Main.ts": source("[1, items]") }));
});
