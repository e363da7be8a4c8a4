import { RunConfiguration } from "@howdah/protocol/run-configurations";
import { expect, test } from "vitest";
import { argumentsOf, commandLine, parseSettings, settingsText } from "./arguments.ts";
import { choicesOf, chosen, configurationsText, looksLikeProgram, parseConfigurations } from "./choices.ts";
import { optionOf, withOption } from "./streaming-options.ts";

const configuration = (fields: object) => RunConfiguration.parse({ name: "A", program: "A.ts", ...fields });
const main = "export function main(args: string[]) {}";

test.each([
  [main, true],
  ["export const main = () => 0;", true],
  ["export function map(offset, line, context) {}", true],
  ['export {\n  main,\n} from "./Driver";', true],
  ["export class Tokenizer extends Mapper {\n  map() {}\n}", false],
  ["export function mapAll() {}", false],
  ["// export function main() {}", false],
])("%j is a program: %s", (text, expected) => {
  expect(looksLikeProgram("A.ts", text)).toBe(expected);
});

test("saved configurations come first, then the other programs, all with different names", () => {
  const saved = [configuration({ name: "B" }), configuration({ name: "Gone", program: "Gone.ts" })];
  const files = [
    { path: "A.ts", text: main },
    { path: "old/B.ts", text: main },
    { path: "Mapper.ts", text: "" },
  ];
  expect(choicesOf(saved, files).map(({ name, program }) => [name, program])).toEqual([
    ["B", "A.ts"],
    ["B 2", "old/B.ts"],
  ]);
});

test("the file is read as people save it, and a broken one is told from an empty one", () => {
  const saved = [configuration({ settings: { "mapreduce.job.reduces": 3 } })];
  expect(parseConfigurations(`\uFEFF${configurationsText(saved).replaceAll("\n", "\r\n")}`)).toEqual(saved);
  expect(parseConfigurations("")).toEqual([]);
  expect(parseConfigurations("{")).toBeUndefined();
  expect(parseConfigurations('{"configurations":[{"name":"A"}]}')).toBeUndefined();
});

test("settings go before the arguments, which are split as a shell splits them", () => {
  const args = argumentsOf(
    configuration({ arguments: ` 'my books/*'  西遊記 "it's" ''`, settings: { a: "b c" } }),
  );
  expect(args).toEqual(["-Da=b c", "my books/*", "西遊記", "it's", ""]);
  expect(argumentsOf(configuration({ arguments: commandLine({ entry: "A.ts", args }) }))).toEqual([
    "A.ts",
    ...args,
  ]);
  expect(() => argumentsOf(configuration({ arguments: "'open" }))).toThrow();
});

test("settings are lines of name=value", () => {
  const settings = { a: "1", "b.c": "x=y", tab: "\t" };
  expect(parseSettings("-D a = 1\n\nb.c=x=y\ntab=\t")).toEqual({ settings });
  expect(parseSettings(settingsText(settings))).toEqual({ settings });
  expect(parseSettings("a=1\nreducers 3").badLine).toBe("reducers 3");
});

test("Run follows the program in front, and otherwise the last pick", () => {
  const choices = [
    configuration({}),
    configuration({ name: "A large" }),
    configuration({ name: "B", program: "B.ts" }),
  ];
  const pick = { name: "A large", activePath: "B.ts" };
  expect(chosen(choices, "Mapper.ts", undefined)?.name).toBe("A");
  expect(chosen(choices, "B.ts", undefined)?.name).toBe("B");
  for (const path of ["A.ts", "B.ts", "Mapper.ts"]) expect(chosen(choices, path, pick)?.name).toBe("A large");
  expect(chosen(choices, "B.ts", { ...pick, activePath: "A.ts" })?.name).toBe("B");
});

test("a project with a mapper script gets a Streaming job, which Run follows", () => {
  const files = Object.entries({
    "A.ts": main,
    "MyMapper.ts": "",
    "py/wc_map.py": "",
    "py/wc_reduce.py": "",
  });
  const choices = choicesOf(
    [],
    files.map(([path, text]) => ({ path, text })),
  );
  expect(argumentsOf(chosen(choices, "py/wc_reduce.py", undefined)!)).toEqual([
    ...["-files", "py/wc_map.py,py/wc_reduce.py", "-input", "input", "-output", "output"],
    ...["-mapper", "python3 wc_map.py", "-reducer", "python3 wc_reduce.py"],
  ]);
  expect(chosen(choices, "MyMapper.ts", undefined)?.name).toBe("A");
  expect(choicesOf([], [{ path: "MyMapper.ts", text: "" }])).toEqual([]);
});

test("a Streaming option is edited among the others, whatever is typed", () => {
  const text = "-input a b -mapper cat -numReduceTasks 3";
  for (const typed of ["python3 ", `cut -d ' ' -f "2`, "茶\\"])
    expect(optionOf(withOption(text, "mapper", typed), "mapper")).toBe(typed);
  expect(withOption(withOption(text, "mapper", ""), "files", "m.py")).toBe(
    "-files m.py -input a b -numReduceTasks 3",
  );
  expect([optionOf(text, "reducer"), optionOf("'open", "mapper")]).toEqual(["", undefined]);
});
