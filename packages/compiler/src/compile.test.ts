import { SourceMap } from "node:module";
import { describe, expect, test } from "vitest";
import { compile, startCompiler, stopCompiler } from "./index.ts";
import { evaluate, problemsOf, programOf } from "./testing/compile-files.ts";

describe("imports", () => {
  test.each([
    ["./lib", "src/lib.ts"],
    ["./lib.ts", "src/lib.ts"],
    ["./lib.js", "src/lib.ts"],
    ["./lib.js", "src/lib.js"],
    ["./lib", "src/lib/index.ts"],
    ["./lib/", "src/lib/index.js"],
    ["./word.count", "src/word.count.ts"],
    ["..", "index.ts"],
    ["../共用/工具", "共用/工具.ts"],
  ])("%s finds %s", async (specifier, file) => {
    const main = `export { answer } from "${specifier}";`;
    const { exports } = await evaluate({ "src/main.ts": main, [file]: "export const answer = 42;" });
    expect(exports.answer).toBe(42);
  });

  test.each(["", ' with { type: "json" }'])("JSON is a module%s", async (attributes) => {
    const main = `import words from "./stop.json"${attributes}; export const first = words[0];`;
    expect((await evaluate({ "main.ts": main, "stop.json": '\uFEFF["a"]\r\n' })).exports.first).toBe("a");
  });

  test("a type is imported and passed on without the word type", async () => {
    const { exports } = await evaluate({
      "main.ts": 'import { Row, width } from "./all"; export const row: Row = [width];',
      "all.ts": 'export { Row, width } from "./row";',
      "row.ts": "export type Row = number[]; export const width = 3;",
    });
    expect(exports.row).toEqual([3]);
  });
});

describe("the API", () => {
  test("is required when the program runs", async () => {
    const files = {
      "main.ts": `import { Context, tokenize } from "hadoop"; import * as all from "hadoop";
        export const words = tokenize(all.Text.format("a b"));`,
    };
    expect((await evaluate(files)).exports.words).toEqual(["a", "b"]);
  });

  test.each([
    ["hadoop", "IntWriteable", ' Did you mean "IntWritable"?'],
    ["hadoop", "TEXT", ' Did you mean "Text"?'],
    ["hadoop", "JobConf", ' There is one in "hadoop/mapred".'],
    ["hadoop/mapred", "StringTokenizer", ""],
  ])("%s has no %s", async (module, name, advice) => {
    expect(await problemsOf({ "main.ts": `import { ${name} } from "${module}"; new ${name}();` })).toEqual([
      `main.ts:1:10 "${module}" exports no class, function or constant called "${name}".${advice}`,
    ]);
  });
});

describe("the language", () => {
  test("fields and parameter properties work as in Java", async () => {
    const { exports } = await evaluate({
      "main.ts": `
        class Base { name = "base"; }
        class Box extends Base {
          private static readonly ONE: number = 1;
          name: string;
          area = this.side * this.side + Box.ONE;
          constructor(private side: number) { super(); }
        }
        export const box = { ...new Box(3) };`,
    });
    expect(exports.box).toEqual({ name: "base", side: 3, area: 10 });
  });

  test("classes and functions keep their names, though the bundler changes them", async () => {
    const { exports } = await evaluate({
      "main.ts": `import * as other from "./other";
        class Sum { static ONE = 1; one() { return Sum.ONE; } }
        class Labelled { static get name() { return "own"; } }
        function parse() {}
        export const names = () => [Sum, other.Sum, parse, other.default, Labelled].map(({ name }) => name);`,
      "other.ts": "export class Sum {} export default function parse() {}",
    });
    expect(exports.names()).toEqual(["Sum", "Sum", "parse", "parse", "own"]);
  });

  test("a class named Map leaves other modules their own Map", async () => {
    const { exports } = await evaluate({
      "main.ts": 'export { size } from "./other"; class Map {}',
      "other.ts": "export const size = new Map([[1, 2]]).size;",
    });
    expect(exports.size).toBe(1);
  });

  test("code is strict", async () => {
    await expect(evaluate({ "main.js": "undeclared = 1;" })).rejects.toThrow(ReferenceError);
  });
});

describe("registration", () => {
  test("covers every top-level value and no type", async () => {
    const { registered } = await evaluate({
      "main.ts": `
        class A {} export abstract class B {}
        function f(a: string): void; function f() {}
        export const c = 1, { d, e: [g = 2, , ...h], ...i } = { d: 1, e: [] }; let __proto__;
        enum E { X } const enum F { X } namespace N.M { export class Inner {} }
        interface I {} type T = 1; namespace Types { export type U = 1; } namespace Empty {}
        declare const j: 1; declare class K {} declare function l(): void; declare enum G {}
        declare global { var m: 1; } export default I // no line break at the end`,
    });
    const names = ["A", "B", "f", "c", "d", "g", "h", "i", "__proto__", "E", "F", "N"];
    expect(Object.keys(registered)).toEqual(names.map((name) => `main.ts#${name}`));
  });

  test.each([
    ["class {}", "default"],
    ["function () {}", "default"],
    ["{ a: 1 } as const", "default"],
    ["class Named {}", "Named"],
  ])("export default %s is %s", async (exported, name) => {
    const { exports, registered } = await evaluate({ "main.ts": `export default ${exported}` });
    expect(Object.entries(registered)).toEqual([[`main.ts#${name}`, exports.default]]);
  });

  test("tells apart classes of one name in two files", async () => {
    const { registered } = await evaluate({
      "a.ts": 'import "./b"; class Sum { static from = "a"; }',
      "b.ts": 'class Sum { static from = "b"; }',
    });
    expect(registered["a.ts#Sum"]).toHaveProperty("from", "a");
    expect(registered["b.ts#Sum"]).toHaveProperty("from", "b");
  });
});

test.each(["main.ts", "作業 1/100% #2?.ts", "a%20b.ts"])(
  "the source map leads back into %s",
  async (file) => {
    const { code, sourceMap } = await programOf({
      [file]: '\uFEFF// one\r\n\r\nconst 字 = "字"; throw 字;\r\n',
    });
    const before = code.slice(0, code.indexOf("throw")).split("\n");
    expect(
      new SourceMap(JSON.parse(sourceMap)).findEntry(before.length - 1, before.at(-1)!.length),
    ).toMatchObject({
      originalSource: file,
      originalLine: 2,
      originalColumn: 15,
    });
  },
);

describe("problems", () => {
  test.each([
    ['\uFEFFconst 西遊記 = f("悟空";', 'main.ts:1:19 Expected ")" but found ";"'],
    ["// one\r\nlet a = 1 2;", 'main.ts:2:11 Expected ";" but found "2"'],
    ["function f() {\n", "main.ts:2:1 Unexpected end of file"],
    ["let a; let a;", 'main.ts:1:12 The symbol "a" has already been declared'],
    ['import "./nope";', 'main.ts:1:8 Cannot find "./nope"'],
    ['import "../lib";', `main.ts:1:8 Cannot find "../lib": it leads out of the program's folder`],
    ['import "node:fs";', `main.ts:1:8 Cannot import "node:fs": Node's modules are not available`],
    ['import "lodash";', `main.ts:1:8 Cannot import "lodash": npm's packages are not available`],
    ["\nawait 1;", 'main.ts:2:1 Remove "await"'],
    ['import("./lib");', "main.ts:1:1 import() is not available"],
    ['import { b } from "./lib"; b();', 'main.ts:1:10 "lib.ts" does not export "b".'],
    ['import "./bad.json";', "bad.json:1:3 JSON does not support trailing commas"],
  ])("%j", async (source, expected) => {
    const problems = await problemsOf({
      "main.ts": source,
      "lib.ts": "export const a = 1;",
      "bad.json": "[1,]",
    });
    expect(problems).toEqual([expect.stringContaining(expected)]);
  });

  test("an entry that is missing or not a program is named", async () => {
    expect(await problemsOf({ "WordCount.java": "" })).toEqual([
      expect.stringContaining("a .ts or .js file"),
    ]);
    expect(await compile("a.ts", () => undefined)).toMatchObject({
      problems: [{ id: "compile-error", message: 'Cannot run "a.ts": there is no such file.' }],
    });
  });
});

describe("limits", () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `m${n + 1} = m${n} + m${n}`).join();
  test.each([
    ["size", `//${"x".repeat(1_000_000)}`, "at most 1,000,000 characters"],
    ["brackets", "[".repeat(400_000), "nested more than 250"],
    ["a chain", `a${".b".repeat(100_000)}`, "nested more than 250"],
    ["backtracking", `${"f<T>(<T>(a = ".repeat(40)}1${"))".repeat(40)}`, "too long to parse"],
    ["a name", `let ${"a".repeat(201)}`, "at most 200 characters"],
    ["an enum that doubles", `enum E { m0 = "x", ${doubling} }`, "at most 1000 characters"],
  ])("%s", async (_, source, expected) => {
    expect(await problemsOf({ "main.ts": source })).toEqual([expect.stringContaining(expected)]);
  });

  test("an endless chain of modules", async () => {
    const result = await compile("0.ts", (path) => `import "./${Number.parseInt(path, 10) + 1}";`);
    expect(result).toMatchObject({ problems: [{ message: "A program may have at most 500 modules." }] });
  });
});

test("the service can be started, stopped and used again", async () => {
  for (const round of [1, 2]) {
    startCompiler();
    expect((await evaluate({ "main.ts": `export const round = ${round};` })).exports.round).toBe(round);
    await stopCompiler();
  }
});
