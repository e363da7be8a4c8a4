import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { loadPrecompiled, precompile } from "./precompiled.ts";

test("a bundle runs the same with its bytecode, with bytecode that V8 refuses, and with none", () => {
  const folder = mkdtempSync(join(tmpdir(), "howdah-precompiled-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "bundle.cjs");
  writeFileSync(path, 'module.exports = [require("node:path").basename("a/虎"), bundleUrl]; // the end');
  const exported = ["虎", pathToFileURL(path).href];
  expect(loadPrecompiled(path)).toEqual(exported);
  precompile(path);
  expect(loadPrecompiled(path)).toEqual(exported);
  const bytecode = readdirSync(folder).find((name) => name.includes(process.version));
  writeFileSync(join(folder, bytecode), Buffer.alloc(200, 1));
  expect(loadPrecompiled(path)).toEqual(exported);
});
