import { expect, test } from "vitest";
import { fileSet, SECRETS, type Texts, wordCountLab } from "../testing/lab-files.ts";
import { parseLab } from "./lab.ts";
import { handoutFor, starterProject, visibleFiles } from "./student-copy.ts";

const parse = (texts: Texts) => parseLab(fileSet(texts));
const without = (path: string, texts = wordCountLab()) =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => name !== path));

test("a lab reads the same with a BOM, CRLF and other letter case, and its data keeps its bytes", () => {
  const saved = Object.entries(wordCountLab()).map(([path, text]) => [
    path.replace(/^[^/]+/, (name) => name.toUpperCase()),
    `\ufeff${String(text).replaceAll("\n", "\r\n")}`,
  ]);
  const [clean, windows] = [parse(wordCountLab()), parse(Object.fromEntries(saved))];
  for (const name of ["title", "handout", "hints", "maxPoints"] as const)
    expect(windows[name]).toEqual(clean[name]);
  expect(windows.hints.map(({ en }) => en)).toEqual(["Split the line.", "Add up the ones."]);
  expect(String(windows.inputs[0]!.files.get("small.txt"))).toBe("\ufeffa b a\r\nc a b\r\n");
});

test("folders around a lab, and what tools leave in it, make no difference", () => {
  const texts = { ...wordCountLab(), ".git/HEAD": "", "starter/__pycache__/a.pyc": "" };
  const wrapped = Object.entries(texts).map(([path, text]) => [`lab (1)/lab/${path}`, text]);
  expect(parse({ ...Object.fromEntries(wrapped), ".DS_Store": "" })).toEqual(parse(wordCountLab()));
});

test("lab.json finds a file whose name it spells with the accents apart", () => {
  const [apart, files] = ["cafe\u0301", { "hidden/café": "", "starter/café.ts": "" }];
  const inputs = { [`hidden/${apart}`]: { points: 3 } };
  const lab = parse(wordCountLab({ program: `${apart}.ts`, open: `${apart}.ts`, inputs }, files));
  expect(lab).toMatchObject({ program: "café.ts", open: "café.ts", maxPoints: 5 });
});

test("each language has its own text, or else the other's", () => {
  const lab = parse(wordCountLab({ title: { "zh-TW": "單字" } }, { "handout.zh-TW.md": "請看 {{inputs}}" }));
  expect(lab.title).toEqual({ en: "單字", "zh-TW": "單字" });
  expect(handoutFor(lab, "labs/x")).toEqual({ en: "Count the words in `labs/x`.\n", "zh-TW": "請看 labs/x" });
});

test("the solution lies over the starter, and the student's copy has neither it nor what is hidden", () => {
  const lab = parse(
    wordCountLab(
      { arguments: "{input}/a {output}" },
      { "starter/util.ts": "", "visible/two, three/a": "", "visible/.gitkeep": "", "visible/small.csv": "" },
    ),
  );
  expect([...lab.solution.keys()]).toEqual(["Main.ts", "util.ts"]);
  const [project, inputs] = [starterProject(lab, "labs/x"), visibleFiles(lab, "labs/x")];
  expect([...inputs.keys()]).toEqual([
    "labs/x/small/small.csv",
    "labs/x/small-2/small.txt",
    "labs/x/two-three/a",
  ]);
  expect(JSON.parse(String(project.get("run.json"))).configurations[2]).toEqual({
    name: "two, three",
    program: "Main.ts",
    arguments: "labs/x/two-three/a labs/x/output",
  });
  expect(String([...project, ...inputs])).not.toMatch(SECRETS);
});

test.each<[Texts, RegExp]>([
  [without("lab.json"), /has no lab.json/],
  [without("handout.md"), /has no handout.md/],
  [without("solution/Main.ts"), /has no solution\//],
  [wordCountLab({}, { "lab.json": '{ "title": "x", }' }), /^lab.json: .*JSON/],
  [wordCountLab({}, { "lab.json": "{\r\n“title”: “x”}" }), /line 2 .*straight double quotes/],
  [wordCountLab({}, { "lab.json": '{"title": "“x”，",\n"points"：2}' }), /line 2 .*half-width/],
  [wordCountLab({}, { "lab.json": '{\u3000"title": "x"}' }), /line 1 .*plain space/],
  [wordCountLab({}, { "lab.json": '{"title": "x" // it\'s\n}' }), /line 1 .*no comments/],
  [
    wordCountLab({}, { "lab.json": '{"title": "\\\\x",\n"open": "src\\Main.ts"}' }),
    /line 2 .*write \/ in a path/,
  ],
  [wordCountLab({}, { "lab.json": '{"title": "x"\n"points": 2}' }), /line 2 is not valid JSON/],
  [{ ...without("lab.json"), "lab.json.txt": "{}" }, /^lab.json.txt: the lab has no lab.json/],
  [{ ...without("handout.md"), "Handout.md.txt": "x" }, /^Handout.md.txt: the lab has no handout.md/],
  [{ "one/lab.json": "{}", "two/lab.json": "{}" }, /^one\/lab.json: .*just one lab/],
  [wordCountLab({ title: undefined }), /^lab.json: title: needs a text/],
  [wordCountLab({ title: "a\nb" }), /^lab.json: title.en: must be one line/],
  [wordCountLab({}, { "handout.md": "\r\n" }), /has no handout.md/],
  [wordCountLab({ requires: {} }), /^lab.json: .*"requires"/],
  [wordCountLab({ compare: { tolerance: "0.1" } }), /^lab.json: compare.tolerance: .*number/],
  [wordCountLab({ output: "../x" }), /output: must be a relative path/],
  [wordCountLab({ arguments: "'a" }), /arguments: has a quote/],
  [wordCountLab({ inputs: { "hidden/typo": { points: 2 } } }), /hidden\/typo, but the lab has no such/],
  [wordCountLab({ inputs: { small: {} } }), /inputs.small: .*visible\/NAME/],
  [wordCountLab({ open: "Other.ts" }), /has no starter\/Other.ts/],
  [wordCountLab({ answer: "hdfs" }), /at most one input/],
  [wordCountLab({}, { "handout.md": Buffer.from([0xa4, 0xa4]) }), /handout.md is not UTF-8/],
  [wordCountLab({}, { "lab.json": Buffer.from("{}", "utf16le") }), /lab.json is not UTF-8/],
  [wordCountLab({}, { "solution/City.ts": Buffer.from([0xa4, 0xa4]) }), /solution\/City.ts is not UTF-8/],
  [wordCountLab({}, { "hints.zh-TW.md": "一" }), /1 hints, and the English file 2/],
  [wordCountLab({}, { "Lab.json": "{}" }), /letter case/],
  [
    wordCountLab({}, Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`hidden/${n}`, ""]))),
    /30 inputs at most/,
  ],
])("a faulty lab is refused with the cause: %#", (texts, cause) => {
  expect(() => parse(texts)).toThrow(cause);
});

test.each([
  [wordCountLab({ title: "a\nb" }), /^title.en: 必須是單行文字/],
  [wordCountLab({ requires: {} }), /^無法識別.*"requires"/],
  [wordCountLab({}, { "hints.zh-TW.md": "一" }), /有 1 則提示/],
])("a fault is told in Chinese too (%#)", (texts, reason) => {
  const details = expect.objectContaining({ chineseReason: expect.stringMatching(reason) });
  expect(() => parse(texts)).toThrow(expect.objectContaining({ details }));
});
