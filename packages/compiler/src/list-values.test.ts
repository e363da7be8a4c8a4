import { expect, test } from "vitest";
import { evaluate, problemsOf } from "./testing/compile-files.ts";

async function resultOf(body: string, name = "reduce") {
  const source = `export class Stage { ${name}(key, items) { ${body} } }`;
  const { exports } = await evaluate({ "Main.ts": source }, (items) => ["listed", ...items]);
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

test("other methods are left as they are", async () => {
  expect(await resultOf("return [...items];", "map")).toEqual([1, 2]);
});

test("what follows on the line keeps its column", async () => {
  const source = (list) => `export function reduce(key, items) { const all = ${list}; all = 1; }`;
  const problems = await problemsOf({ "Main.ts": source("[...items]") });
  expect(problems).toHaveLength(1);
  expect(problems).toEqual(await problemsOf({ "Main.ts": source("[1, items]") }));
});
