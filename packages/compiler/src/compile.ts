import { posix } from "node:path";
import type { Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { Problem } from "@howdah/protocol/problem";
import type { BuildOptions } from "esbuild";
import type { SpansByFile } from "./instrument/inserted-spans.ts";
import type { Instrument } from "./instrument/instrument.ts";
import { compileProblem, problemFromMessage, SourceError, withoutNamespace } from "./problems.ts";
import { type Dialect, projectPlugin } from "./project-plugin.ts";
import { isModulePath, type ReadSource } from "./resolve-import.ts";
import { type CallInClass, callsInClasses } from "./review/calls-in-classes.ts";
import { reviewModules } from "./review/review.ts";
import { buildInTime, isBuildFailure } from "./service.ts";

export interface Program {
  /** A CommonJS body whose `require` must know "hadoop", "hadoop/mapred" and "howdah:registry". */
  code: string;
  /** Its `sources` are the project's paths, and the names of the API's modules. Its `x_inserted` is for `withoutInsertions`. */
  sourceMap: string;
  callsInClasses?: (names: readonly string[]) => CallInClass[];
}

/** `review` looks for mistakes in the source. It is left to the caller, who can start the program first. */
export type CompileResult =
  { ok: true; program: Program; review(): Advice[] } | { ok: false; problems: Problem[] };

const MOST_PROBLEMS = 20;

const OPTIONS: BuildOptions = {
  entryPoints: ["entry"],
  outfile: "program.js",
  write: false,
  bundle: true,
  format: "cjs",
  platform: "neutral",
  target: "es2023",
  charset: "utf8",
  // Indentation would grow with the product of a file's length and its depth.
  minifyWhitespace: true,
  legalComments: "none",
  sourcemap: "external",
  sourcesContent: false,
  // esbuild expands `require("./folder/" + name)` by searching the disk, without asking plugins.
  define: { require: "globalThis.require" },
  logLevel: "silent",
  // Fields are assigned, not defined, so that an initialiser can read a parameter property.
  tsconfigRaw: { compilerOptions: { alwaysStrict: true, useDefineForClassFields: false } },
};

/** Bundles `entry` and what it imports. Types are erased, not checked. Nothing is read but by `read`. */
export function compile(
  entry: string,
  read: ReadSource,
  instruments: readonly Instrument[] = [],
): Promise<CompileResult> {
  return compileWith(entry, read, { instruments, mayRequire: false }, async (options) => {
    const { outputFiles } = await buildInTime(options);
    const textOf = (extension: string): string =>
      outputFiles!.find(({ path }) => path.endsWith(extension))!.text;
    return { code: textOf(".js"), map: textOf(".map") };
  });
}

/** `bundle` is given the options that read the project's files, and gives the code with its source map. */
export async function compileWith(
  entry: string,
  read: ReadSource,
  dialect: Dialect,
  bundle: (options: BuildOptions) => Promise<{ code: string; map: string }>,
): Promise<CompileResult> {
  const file = posix.normalize(entry);
  const readOnce = remembering(read);
  if (!isModulePath(file)) return failure(`Cannot run "${entry}": a program is a .ts or .js file.`);
  if (readOnce(file) === undefined) return failure(`Cannot run "${entry}": there is no such file.`);
  const trees = new Map<string, Node>();
  const inserted: SpansByFile = {};
  try {
    const { code, map } = await bundle({
      ...OPTIONS,
      plugins: [projectPlugin(file, readOnce, trees, inserted, dialect)],
    });
    return {
      ok: true,
      program: {
        code,
        sourceMap: projectMap(map, inserted),
        callsInClasses: (names) => callsInClasses(trees, names),
      },
      review: () => reviewModules(trees),
    };
  } catch (error) {
    if (error instanceof SourceError) return failure(error.message);
    if (!isBuildFailure(error)) throw error;
    const problems = error.errors.slice(0, MOST_PROBLEMS).map((each) => problemFromMessage(each, inserted));
    return { ok: false, problems };
  }
}

function failure(message: string): CompileResult {
  return { ok: false, problems: [compileProblem(message)] };
}

function remembering(read: ReadSource): ReadSource {
  const sources = new Map<string, string | undefined>();
  return (path) => {
    if (!sources.has(path)) sources.set(path, read(path));
    return sources.get(path);
  };
}

function projectMap(sourceMap: string, inserted: SpansByFile): string {
  const map: { sources: string[] } = JSON.parse(sourceMap);
  return JSON.stringify({ ...map, sources: map.sources.map(withoutNamespace), x_inserted: inserted });
}
