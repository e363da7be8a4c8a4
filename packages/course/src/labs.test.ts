import * as hadoop from "@howdah/hadoop";
import { filesIn, placedIn } from "@howdah/labs/format/file-set";
import { attemptIn, type Lab, loadLab } from "@howdah/labs/format/lab";
import { markProject, verifyLab } from "@howdah/labs/marking/mark-project";
import { testHost } from "@howdah/labs/testing/test-lab";
import { diagnosesOf } from "@howdah/protocol/marking";
import { describe, expect, test } from "vitest";
import { loadCourse } from "./index.ts";
import { typeErrors } from "./testing/type-errors.ts";

const HAN = /\p{Script=Han}/u;
/** Mending the error is the task. */
const STARTERS_WITH_TYPE_ERRORS = ["word-index"];
const TYPE_NAMES = ["Context", "Values", "ValueOf"];

const labs = await Promise.all(
  [...loadCourse().labFolders].map(async ([name, folder]) => [name, await loadLab(folder)] as const),
);

/** `mistakes/ID` is a typical wrong answer, named for the diagnosis that it must get. */
function mistakesOf(lab: Lab) {
  return new Set([...filesIn(lab.files, "mistakes").keys()].map((path) => path.split("/")[0]!));
}

function codeBlocks(lab: Lab, language: "en" | "zh-TW") {
  const markdown = [lab.handout, ...lab.hints].map((text) => text[language]).join("\n");
  return [...markdown.matchAll(/^ *```(\w*)\n(.*?)^ *```$/gms)].map(([, kind, code]) => ({ kind, code }));
}

/** A block marked `output` shows rows of the right answer to a visible input. */
function promisedRows(lab: Lab) {
  return [...codeBlocks(lab, "en"), ...codeBlocks(lab, "zh-TW")]
    .filter(({ kind }) => kind === "output")
    .flatMap(({ code }) => code.trimEnd().split("\n"));
}

/** A block with no imports of its own may use any name of "hadoop". */
function asModule(code: string) {
  const names = [...Object.keys(hadoop), ...TYPE_NAMES];
  return /^ *import /m.test(code) ? code : `import { ${names} } from "hadoop"; ${code}`;
}

describe.each(labs)("%s", (_name, lab) => {
  test("has its title, handout and hints in both languages", () => {
    expect(lab.hints).not.toEqual([]);
    for (const text of [lab.handout, ...lab.hints]) {
      expect(text["zh-TW"]).toMatch(HAN);
      expect(text.en).not.toBe(text["zh-TW"]);
    }
    expect(lab.title["zh-TW"]).toMatch(HAN);
    expect(lab.title.en).not.toMatch(HAN);
    expect(lab.handout.en).toMatch(/^## Task/m);
    expect(lab.handout["zh-TW"]).toMatch(/^## 任務/m);
    const kinds = (language: "en" | "zh-TW") => codeBlocks(lab, language).map(({ kind }) => kind);
    expect(kinds("zh-TW")).toEqual(kinds("en"));
  });

  test("gives the solution full marks, the starter fewer, and each mistake its diagnosis", async () => {
    const host = await testHost();
    const key = await verifyLab(lab, host);
    // Students are told nothing of hidden inputs, so a mistake has to show on the visible ones.
    const shown = { ...lab, inputs: lab.inputs.filter(({ isHidden }) => !isHidden) };
    const mark = async (folder: string) =>
      (await markProject(shown, key, attemptIn(lab, folder), host)).marking;

    const answers = key.slice(0, shown.inputs.length).flatMap(({ files }) => [...files.values()]);
    expect(Buffer.concat(answers).toString().split("\n")).toEqual(expect.arrayContaining(promisedRows(lab)));
    expect((await mark("starter")).passed).toBe(false);
    expect(mistakesOf(lab).size).toBeGreaterThan(0);
    for (const id of mistakesOf(lab)) {
      const marking = await mark(`mistakes/${id}`);
      const found = [...marking.visible.flatMap(({ faults }) => faults), ...diagnosesOf(marking)];
      expect(found.map((each) => each.id)).toContain(id);
      expect(marking.passed).toBe(false);
    }
  }, 600_000);
});

test("each lab has a place of its own in the list", () => {
  expect(new Set(labs.map(([, lab]) => lab.order)).size).toBe(labs.length);
});

test("every starter, solution and code block compiles", () => {
  const files = labs.flatMap(([name, lab]) => [
    ...placedIn(`${name}/solution`, lab.solution),
    ...(STARTERS_WITH_TYPE_ERRORS.includes(name) ? [] : placedIn(`${name}/starter`, lab.starter)),
    ...(["en", "zh-TW"] as const).flatMap((language) =>
      codeBlocks(lab, language)
        .filter(({ kind }) => kind === "ts" || kind === "typescript")
        .map(({ code }, index) => [`${name}/${language}-${index}.ts`, Buffer.from(asModule(code))] as const),
    ),
  ]);
  // The planted error shows that the compiler ran.
  const planted = Buffer.from(asModule('const count: IntWritable = "one";'));
  expect(typeErrors(new Map([...files, ["planted.ts", planted]]))).toEqual([
    expect.stringMatching(/^planted\.ts.*TS2322/),
  ]);
});
