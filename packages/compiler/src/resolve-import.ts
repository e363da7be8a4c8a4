import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { SourceError } from "./problems.ts";

/**
 * The text of a file, `NOT_SOURCE`, or undefined if there is none. The path is POSIX, normalised and relative to
 * the project; it starts with `../` if an import leads out, which the reader may allow or not.
 */
export type ReadSource = (path: string) => string | undefined;

const MODULE_EXTENSION = /\.(m?[tj]s|json)$/;

export function isModulePath(path: string): boolean {
  return MODULE_EXTENSION.test(path);
}

/** The project's file that `specifier` names, by TypeScript's rules for a bundler. */
export function resolveImport(specifier: string, importer: string, read: ReadSource): string {
  if (!/^\.\.?(\/|$)/.test(specifier)) throw new SourceError(explainPackage(specifier));
  const path = posix.join(posix.dirname(importer), specifier);
  const found = candidatesFor(path).find((candidate) => read(candidate) !== undefined);
  if (found === undefined) {
    const reason = path.startsWith("../")
      ? "it leads out of the program's folder. Under howdah run, name the other folder in an argument, by its path from where you type the command: -Dlib=FOLDER."
      : "the project has no such .ts, .js or .json file.";
    throw new SourceError(`Cannot find "${specifier}": ${reason}`);
  }
  return found;
}

function candidatesFor(path: string): string[] {
  const indexes = [posix.join(path, "index.ts"), posix.join(path, "index.js")];
  if (path.endsWith("/")) return indexes;
  const exact = isModulePath(path) ? new Set([path.replace(/\.(m?)js$/, ".$1ts"), path]) : [];
  return [...exact, `${path}.ts`, `${path}.js`, `${path}.json`, ...indexes];
}

function explainPackage(specifier: string): string {
  const reason = isBuiltin(specifier)
    ? `Node's modules are not available. To read or write files, use FileSystem from "hadoop".`
    : `npm's packages are not available. A program imports "hadoop", "hadoop/mapred" and its own files, whose paths start with "./" or "../".`;
  return `Cannot import "${specifier}": ${reason}`;
}
