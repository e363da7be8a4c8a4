import { posix } from "node:path";
import fc from "fast-check";
import { split } from "shlex";
import { expect, test } from "vitest";
import { fileSet, SECRETS, wordCountLab } from "../testing/lab-files.ts";
import { parseNewLab } from "./lab.ts";
import { LabError } from "./lab-error.ts";
import { starterProject, visibleFiles } from "./student-copy.ts";

const seeded = { seed: 20270101, numRuns: 500 };

const PIECES = ["a", "雲", ".", "..", "/", " ", "'", '"', "\\", "$", "-", "\0", "\n", "\ud800", "{input}"];
const anyText = fc.string({ unit: fc.constantFrom(...PIECES, "__proto__", "output"), maxLength: 4 });
const orWrong = (value: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: value, weight: 9 }, fc.jsonValue({ maxDepth: 2 }));
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(...Object.entries(fields).map(([name, value]) => fc.record({ [name]: orWrong(value) })));

const anyPoints = fc.oneof(fc.double(), fc.integer({ min: -1, max: 1001 }));
const anySetting = some({
  title: fc.oneof(anyText, some({ en: anyText, "zh-TW": anyText })),
  program: anyText,
  open: anyText,
  output: anyText,
  arguments: anyText,
  answer: fc.constantFrom("rows", "printed", "files", "hdfs"),
  points: anyPoints,
  compare: some({ separator: anyText, tolerance: fc.double() }),
  require: some({ job: fc.boolean(), shuffleBytes: fc.double() }),
  inputs: fc.dictionary(
    fc.tuple(fc.constantFrom("visible/", "hidden/", ""), anyText).map((parts) => parts.join("")),
    some({ points: anyPoints, arguments: anyText }),
    { maxKeys: 2 },
  ),
});

/** As a folder or a zip can hold it. */
const anyName = anyText.filter((name) => !/^\.{0,2}$|\//.test(name));
const anyPath = fc
  .tuple(
    fc.constantFrom("visible", "Hidden", "starter", "java"),
    fc.array(anyName, { minLength: 1, maxLength: 2 }),
  )
  .map(([folder, names]) => [folder, ...names].join("/"));

const anyLab = fc
  .tuple(fc.array(anySetting, { maxLength: 2 }), fc.dictionary(anyPath, anyText, { maxKeys: 3 }))
  .map(([settings, files]) => wordCountLab(Object.assign({}, ...settings), files));

test("any lab is refused with a cause, or else can be given to a student", () => {
  let accepted = 0;
  fc.assert(
    fc.property(anyLab, (texts) => {
      let lab: ReturnType<typeof parseNewLab>;
      try {
        lab = parseNewLab(fileSet(texts));
      } catch (error) {
        expect(error).toBeInstanceOf(LabError);
        return;
      }
      accepted++;
      const [project, inputs] = [starterProject(lab, "labs/x"), visibleFiles(lab, "labs/x")];
      expect(String([...project, ...inputs])).not.toMatch(SECRETS);
      for (const path of inputs.keys())
        expect(posix.normalize(path)).toMatch(/^labs\/x\/(?!output\/)[^/]+\//);
      for (const { arguments: args } of JSON.parse(String(project.get("run.json"))).configurations)
        split(args);
      expect(new Set(lab.inputs.map(({ name, isHidden }) => `${isHidden}${name}`)).size).toBe(
        lab.inputs.length,
      );
      expect(lab.maxPoints).toBeGreaterThanOrEqual(0);
      // A title becomes the name of a project and of a download.
      expect(Object.values(lab.title).join()).not.toMatch(/[\p{Cc}\p{Surrogate}]/u);
    }),
    seeded,
  );
  expect(accepted).toBeGreaterThan(seeded.numRuns / 10);
});

test.each(["[".repeat(100_000) + "]".repeat(100_000), "null", "", '{"title":"a","points":1e999}'])(
  "a lab.json that is no manifest is refused by name (%#)",
  (text) => {
    expect(() => parseNewLab(fileSet(wordCountLab({}, { "lab.json": text })))).toThrow(/^lab.json: /);
  },
);
