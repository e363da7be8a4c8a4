import type { Node } from "@babel/types";
import {
  type Loader,
  type OnLoadResult,
  type OnResolveArgs,
  type OnResolveResult,
  type Plugin,
  transform,
} from "esbuild";
import { API, isApiModule, standInFor } from "./api-modules.ts";
import { checkSyntaxTree } from "./check-syntax-tree.ts";
import type { SpansByFile } from "./instrument/inserted-spans.ts";
import { type Instrument, instrumented } from "./instrument/instrument.ts";
import { limits } from "./limits.ts";
import { withListedValues } from "./list-values.ts";
import { parseModule, UnparsableError } from "./parse-module.ts";
import { PROJECT, SourceError } from "./problems.ts";
import { REGISTRY, registrationFor, SELF } from "./registration.ts";
import { type ReadSource, resolveImport } from "./resolve-import.ts";
import { isBuildFailure } from "./service.ts";
import { explainNotSource, NOT_SOURCE } from "./source-text.ts";
import { startWorkClock } from "./time-limit.ts";

/** esbuild follows a file's last such comment, even to the disk. This one comes last and leads nowhere. */
const NO_INPUT_MAP = "//# sourceMappingURL=none:";

export interface Dialect {
  readonly instruments: readonly Instrument[];
  /** Whether the code will be given a `require`, as a Streaming script is. The bundler never follows it. */
  readonly mayRequire: boolean;
}

/**
 * Answers every import from memory, and refuses to load anything else. Leaves each module's tree in `trees`,
 * and what its instruments added in `inserted`.
 */
export function projectPlugin(
  entry: string,
  read: ReadSource,
  trees: Map<string, Node>,
  inserted: SpansByFile,
  { instruments, mayRequire }: Dialect,
): Plugin {
  const spent = { modules: 0, characters: 0, parseMilliseconds: 0 };

  function resolve({ kind, path, importer, namespace }: OnResolveArgs): OnResolveResult {
    if (kind === "entry-point") return { path: entry, namespace: PROJECT };
    if (path === SELF) return { path: importer, namespace: PROJECT };
    if (path === REGISTRY || namespace === API) return { path, external: true };
    if (isApiModule(path)) return { path, namespace: API };
    return { path: resolveImport(path, importer, read), namespace: PROJECT };
  }

  function admit(source: string): void {
    if (++spent.modules > limits.modules) {
      throw new SourceError(`A program may have at most ${limits.modules} modules.`);
    }
    spent.characters += source.length;
    if (spent.characters > limits.sourceCharacters) {
      const most = limits.sourceCharacters.toLocaleString("en");
      throw new SourceError(
        `A program may have at most ${most} characters. Keep data in HDFS, not in the code.`,
      );
    }
  }

  function prepare(file: string, source: string): string {
    const worked = startWorkClock();
    try {
      const tree = parseModule(file, source, limits.parseMilliseconds - spent.parseMilliseconds);
      checkSyntaxTree(file, tree, mayRequire);
      trees.set(file, tree);
      if (tree.type !== "Program") return source;
      const listed = mayRequire ? source : withListedValues(source, tree);
      const { code, spans } = instrumented(file, listed, tree, instruments);
      if (code !== listed) inserted[file] = spans;
      return `${code}\n;${registrationFor(file, tree)}\n${NO_INPUT_MAP}`;
    } finally {
      spent.parseMilliseconds += worked();
    }
  }

  async function load(file: string): Promise<OnLoadResult> {
    const source = read(file)!.replace(/^\uFEFF/, "");
    if (source === NOT_SOURCE) throw new SourceError(explainNotSource(file));
    const loader = loaderFor(file);
    admit(source);
    try {
      return { contents: prepare(file, source), loader };
    } catch (error) {
      if (!(error instanceof UnparsableError)) throw error;
      return { errors: await syntaxErrors(file, source, loader, error) };
    }
  }

  return {
    name: "project",
    setup(build): void {
      build.onResolve({ filter: /^/ }, (args) => reporting(() => resolve(args)));
      build.onLoad({ filter: /^/, namespace: PROJECT }, ({ path }) => reporting(() => load(path)));
      build.onLoad({ filter: /^/, namespace: API }, ({ path }) => ({ contents: standInFor(path) }));
      build.onLoad({ filter: /^/ }, () => ({
        errors: [{ text: "Only the project's files can be imported." }],
      }));
    },
  };
}

function loaderFor(file: string): Loader {
  if (file.endsWith(".json")) return "json";
  return file.endsWith("ts") ? "ts" : "js";
}

/** esbuild words a syntax error better than Babel: `Expected ")" but found ";"`. */
async function syntaxErrors(
  file: string,
  source: string,
  loader: Loader,
  babelError: SourceError,
): Promise<OnLoadResult["errors"]> {
  try {
    await transform(source, { loader, sourcefile: `${PROJECT}:${file}`, logLevel: "silent" });
  } catch (error) {
    if (isBuildFailure(error)) return error.errors;
  }
  throw babelError;
}

/** esbuild places a returned error at the student's import, and a thrown one in this file. */
async function reporting<T>(work: () => T | Promise<T>): Promise<T | Pick<OnLoadResult, "errors">> {
  try {
    return await work();
  } catch (error) {
    return { errors: [{ text: (error as Error).message, detail: error }] };
  }
}
