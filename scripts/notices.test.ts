import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeNotices } from "./notices.ts";

function noticesFor(license: string | undefined, files: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), "howdah-notices-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, "node_modules/sample");
  mkdirSync(folder, { recursive: true });
  const manifest = JSON.stringify({ name: "sample", version: "1.2.3", license });
  for (const [name, text] of Object.entries({ ...files, "package.json": manifest }))
    writeFileSync(join(folder, name), text);
  writeNotices(root, [join(folder, "lib/index.js"), join(root, "src/own.ts")]);
  return readFileSync(join(root, "NOTICES.txt"), "utf8");
}

test("a package's own licence and notices are given, or else the standard text", () => {
  const files = { LICENSE: "Its licence", NOTICE: "Its notice", "ThirdPartyNotices.txt": "Of others" };
  expect(noticesFor("MIT", files)).toContain(
    "sample 1.2.3 (MIT)\n\nIts licence\n\nIts notice\n\nOf others\n",
  );
  expect(noticesFor("MIT")).toContain("Permission is hereby granted");
});

test.each(["GPL-3.0-only", undefined])("a package whose licence is %s stops the build", (license) => {
  expect(() => noticesFor(license)).toThrow(/sample/);
});

test.each([
  ["web", ["react", "monaco-editor", "typescript", "@viz-js/viz", "@fontsource-variable/inter"]],
  ["server", ["fastify", "fflate", "unbzip2-stream", "pyodide"]],
])("the build of the %s names what is in its bundles, workers and assets", (app, names) => {
  const text = readFileSync(new URL(`../apps/${app}/dist/NOTICES.txt`, import.meta.url), "utf8");
  const listed = [...text.matchAll(/^={80}\n\n(\S+) /gm)].map(([, name]) => name);
  expect(listed).toEqual(expect.arrayContaining(names));
  expect(listed).not.toContain("vitest");
});
