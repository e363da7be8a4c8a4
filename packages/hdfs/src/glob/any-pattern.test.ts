import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInFileSystem } from "../built-in/built-in-file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { resolvePath } from "../paths.ts";
import { putFiles } from "../testing/files.ts";
import { expandGlob } from "./expand-glob.ts";
import { escapeGlob, GlobPattern } from "./glob-pattern.ts";

const seeded = { seed: 20270101, numRuns: 500 };
const SIGNS = [..."ab雲😀*?[]{},!^-\\./: \n\0", "\ud800", "..", "hdfs://", "file:/"];
const anyText = fc.string({ unit: fc.constantFrom(...SIGNS), maxLength: 8 });

type Spellings = [glob: string, regularExpression: string];
const ATOMS: Spellings[] = [
  ["a", "a"],
  ["😀", "😀"],
  ["\\*", "\\*"],
  ["*", ".*"],
  ["?", "."],
  ["[a-b]", "[a-b]"],
  ["[!a😀]", "[^a😀]"],
];
const joined = (parts: Spellings[], inGlob = "", inExpression = ""): Spellings => [
  parts.map(([glob]) => glob).join(inGlob),
  parts.map(([, expression]) => expression).join(inExpression),
];
function anyPattern(depth: number): fc.Arbitrary<Spellings> {
  const atom = fc.constantFrom(...ATOMS);
  if (depth === 0) return atom;
  const group = fc
    .array(anyPattern(depth - 1), { minLength: 1, maxLength: 3 })
    .map((choices) => joined(choices, ",", "|"))
    .map(([glob, expression]): Spellings => [`{${glob}}`, `(?:${expression})`]);
  return fc.array(fc.oneof(atom, atom, group), { maxLength: 3 }).map((parts) => joined(parts));
}

test("a pattern matches what the same regular expression does", () => {
  const anyName = fc.string({ unit: fc.constantFrom("a", "b", "*", "😀"), maxLength: 4 });
  fc.assert(
    fc.property(anyPattern(2), fc.array(anyName), ([glob, expression], names) => {
      const [pattern, naive] = [new GlobPattern(glob), new RegExp(`^${expression}$`, "u")];
      expect(names.filter((name) => pattern.matches(name))).toEqual(names.filter((name) => naive.test(name)));
    }),
    seeded,
  );
});

test("any name, once escaped, stands for itself", () => {
  fc.assert(
    fc.property(anyText, (name) => new GlobPattern(escapeGlob(name)).literal === name),
    seeded,
  );
});

test("any text as a path gives files that exist, or an error of the file system", async () => {
  const hdfs = builtInFileSystem(temporaryDataFolder(), "s");
  await putFiles(hdfs, { a: "", "b/a": "", "b/雲/*": "", "[": "" });
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      try {
        const path = resolvePath("/user/s", text);
        expect(path).toMatch(/^\/$|^(\/(?!\.\.?(\/|$))[^/]+)+$/);
        for (const match of await expandGlob(hdfs, path)) expect(await hdfs.stat(match.path)).toEqual(match);
      } catch (error) {
        if (!(error instanceof FileSystemError)) throw error;
      }
    }),
    seeded,
  );
});
