import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { FileSet } from "@howdah/labs/format/file-set";
import { onTestFinished } from "vitest";
import { COURSE_FOLDER } from "../load-course.ts";

const TSC = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

/** What the compiler says of these files under a student's settings, one error to an item. */
export function typeErrors(files: FileSet): string[] {
  const folder = mkdtempSync(join(tmpdir(), "howdah-course-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const settings = {
    extends: join(COURSE_FOLDER, "tsconfig.json"),
    compilerOptions: { moduleDetection: "force" },
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(settings));
  const { stdout, stderr } = spawnSync(process.execPath, [TSC], { cwd: folder, encoding: "utf8" });
  return `${stdout}${stderr}`.split("\n").filter((line) => /^\S/.test(line));
}
