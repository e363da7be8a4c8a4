import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { COMPILER_OPTIONS, CONSOLE_DECLARATION } from "../src/features/editor/language/program-settings.ts";
import { emitDeclarations } from "./api-declarations.ts";

const courseProjects = join(
  dirname(fileURLToPath(import.meta.url)),
  "../../../packages/course/content/projects",
);

test("under the editor's settings, the declarations and every course project are free of type errors", () => {
  const declared = Object.entries({ ...emitDeclarations(), "console.d.ts": CONSOLE_DECLARATION });
  const files = new Map(declared.map(([path, text]) => [`/hadoop/${path}`, text]));
  const options = { ...COMPILER_OPTIONS, pathsBasePath: "/", skipLibCheck: false, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => host.readFile(path) !== undefined;
  host.directoryExists = undefined;
  const programs = ts.sys.readDirectory(courseProjects, [".ts"]);
  expect(programs.length).toBeGreaterThan(5);
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([...files.keys(), ...programs], options, host));
  expect(ts.formatDiagnostics(errors, host)).toBe("");
});
