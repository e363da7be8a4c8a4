import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "./processes.js";

/** What the project's linter says of one file, planted in an otherwise empty copy of the project. */
function lint(path: string, code: string) {
  const copy = mkdtempSync(join(tmpdir(), "howdah-lint-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["biome.json", "scripts/layers.biome.json", ".gitignore"])
    cpSync(join(root, name), join(copy, name));
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  writeFileSync(join(copy, path), code);
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  return spawnSync(process.execPath, [biome, "lint", path], { cwd: copy, encoding: "utf8" });
}

test.each([
  ["apps/server", "@howdah/hdfs/paths", "@howdah/web"],
  ["apps/server", "./app.ts", "../../../packages/hdfs/src/paths.ts"],
  ["apps/web", "@howdah/protocol/route", "@howdah/hdfs"],
  ["packages/hadoop", "./text.ts", "@howdah/engine/input/lines"],
  ["packages/protocol", "zod", "node:path"],
  ["packages/engine", "@howdah/hadoop", "node:fs/promises"],
  ["packages/engine", "@howdah/hadoop/a/b", "../../hdfs/src/paths.ts"],
  ["packages/storage", "better-sqlite3", "@howdah/hdfs"],
  ["packages/compiler", "@howdah/protocol/problem", "@howdah/jobs"],
  ["packages/hdfs", "@howdah/storage", "@howdah/server/app"],
  ["packages/sandbox", "@howdah/engine", "better-sqlite3"],
  ["packages/jobs", "@howdah/sandbox", "@howdah/storage"],
  ["packages/coach", "@howdah/jobs", "@howdah/shell"],
  ["packages/shell", "@howdah/hdfs", "fastify"],
])("%s may import %s, but not %s", (folder, allowed, refused) => {
  const importing = (name: string) => lint(`${folder}/src/planted.ts`, `export { a } from "${name}";\n`);
  expect(importing(allowed)).toMatchObject({ status: 0 });
  expect(importing(refused)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("noRestrictedImports"),
  });
});
