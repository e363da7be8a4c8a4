import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { builtInFileSystem } from "../built-in/built-in-file-system.ts";
import { putFiles } from "../testing/files.ts";
import { expandGlob } from "./expand-glob.ts";
import { escapeGlob, GlobPattern } from "./glob-pattern.ts";

const FILES = [".h", "_S", "a(1).txt", "a*", "a1", "a2", "b1", "d/a1", "d/e/f", "雲"];

async function glob(pattern: string) {
  const hdfs = builtInFileSystem(temporaryDataFolder(), "s");
  await putFiles(hdfs, Object.fromEntries(FILES.map((name) => [name, ""])));
  const matches = await expandGlob(hdfs, `/user/s/${pattern}`);
  return matches.map((match) => match.path.replace("/user/s/", "")).join(" ");
}

test.each([
  ["*", ".h _S a(1).txt a* a1 a2 b1 d 雲"],
  ["?", "d 雲"],
  ["a(1)*", "a(1).txt"],
  ["a\\*", "a*"],
  ["[a-b]1", "a1 b1"],
  ["[!a]1", "b1"],
  ["[^b]1", "a1"],
  ["{b,a}{1,{2,3}}", "a1 a2 b1"],
  ["{d/e/*,b1}", "b1 d/e/f"],
  ["*/a1", "d/a1"],
  ["a1/*", ""],
  ["missing", ""],
  ["!a1", ""],
])("%s matches %s", async (pattern, expected) => {
  expect(await glob(pattern)).toBe(expected);
});

test.each([
  ["a[", "Unclosed character class"],
  ["{a", "Unclosed group"],
  ["a\\", "Missing escaped character"],
  ["[z-a]", "Invalid character class range"],
  ["{a/,b/}".repeat(40), "alternatives"],
  ["{".repeat(5000), "nested groups"],
])("an illegal pattern is refused with the reason (%#)", async (pattern, reason) => {
  await expect(glob(pattern)).rejects.toThrow(reason);
});

test("a pattern that would make a regular expression backtrack for ever is answered", () => {
  expect(new GlobPattern(`${"*a{,a}".repeat(100)}b`).matches("a".repeat(255))).toBe(false);
});

test("an escaped name matches only itself", () => {
  expect(new GlobPattern(escapeGlob("a[1]{b,c}*?\\")).literal).toBe("a[1]{b,c}*?\\");
});
