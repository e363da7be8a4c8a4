import * as hadoop from "@howdah/hadoop";
import * as mapred from "@howdah/hadoop/mapred";
import { expect, test } from "vitest";
import { emitDeclarations } from "./api-declarations.ts";
import { buildReference } from "./api-reference.ts";

const declarations = emitDeclarations();
const reference = buildReference(declarations);

function entry(name: string) {
  return reference.find((found) => found.module === "hadoop" && found.name === name)!;
}

test.each([
  ["hadoop", hadoop],
  ["hadoop/mapred", mapred],
])("the reference has every export of %s", (module, exports) => {
  const names = reference.filter((found) => found.module === module).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(Object.keys(exports)));
});

test("internal members are not declared", () => {
  expect(Object.values(declarations).join()).not.toContain("@internal");
});

test("a class has its heading, its documentation, and its own and inherited members", () => {
  const { signature, doc, members } = entry("Partitioner");
  expect(signature).toBe("abstract class Partitioner<K, V> extends Configured");
  expect(doc).toContain("Chooses the reducer");
  expect(members.map(({ name }) => name)).toEqual(expect.arrayContaining(["getPartition", "getConf"]));
});

test("a parameter's note is part of the documentation", () => {
  expect(entry("tokenize").doc).toContain("`delimiters`: ");
});

test("a Writable is shown as both a type and a value", () => {
  expect(entry("Text").signature).toMatch(/^type Text = string\nconst Text: Writable</);
});
