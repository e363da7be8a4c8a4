import { join } from "node:path";
import { shakeProgram } from "@howdah/coach/testing/shake-program";
import { expect, test } from "vitest";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { loadCases, readTree } from "./case.ts";
import { programOf } from "./testing/check-case.ts";
import { TRUE_ADVICE, TRUE_FINDINGS } from "./testing/true-diagnoses.ts";

// A shake is ten runs, so each program is shaken on one case: one with a finding, or else its last.
// `checkCase` looks at the advice of every case's ordinary run.
const cases = loadCases()
  .filter(({ exitCode }) => exitCode === 0)
  .sort((a, b) => Number(a.name in TRUE_FINDINGS) - Number(b.name in TRUE_FINDINGS));
const onePerProgram = new Map(cases.map((spec) => [spec.program, spec]));

test.each([...onePerProgram.values()])(
  "Shake says of $program, on $name, only what is true",
  async (spec) => {
    const { ids, trials } = await shakeProgram({
      ...programOf(spec),
      args: spec.args,
      files: readTree(join(spec.folder, "hdfs")),
      folders: spec.emptyDirs,
    });
    expect(ids).toEqual([...(TRUE_FINDINGS[spec.name] ?? []), ...(TRUE_ADVICE[spec.name] ?? [])]);
    expect(trials.filter(({ outcome }) => outcome === "skipped")).toEqual([]);
  },
);

test("every listed finding is of a case that is shaken", () => {
  const shaken = [...onePerProgram.values()].map(({ name }) => name);
  expect(shaken).toEqual(expect.arrayContaining(Object.keys(TRUE_FINDINGS)));
});

const PROJECTS = join(REPOSITORY, "packages/course/content/projects");

test.each([
  ["word-count", "WordCount.ts", "input output", []],
  ["short-form", "WordCount.ts", "input output", []],
  ["course-programs", "TsmMenu.ts", "wordcount input output", []],
  // It has HelloHadoopV2's mapper and reducer.
  ["course-programs", "HelloHadoopV3.ts", "poems result", ["reducer-as-combiner", "order-inside-line"]],
])("Shake says of the example %s/%s only what is true", async (project, entry, args, expected) => {
  const localFiles = readTree(join(PROJECTS, project, "files"));
  const { ids } = await shakeProgram({
    entry,
    source: (path) => localFiles[path]?.toString(),
    args: args.split(" "),
    files: { "input/a": "I am a tiger\nyou are also a tiger\n", "input/b": "a lion\n" },
    localFiles,
  });
  expect(ids).toEqual(expected);
});
