import { dirname, posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { API_MODULES } from "../src/features/editor/api.ts";

const sourceFolder = dirname(fileURLToPath(import.meta.resolve("@howdah/hadoop"))).replaceAll("\\", "/");

/** The declarations of what students import, without `@internal` members, by path below the package's `src`. */
export function emitDeclarations(): Record<string, string> {
  const entries = Object.values(API_MODULES).map((file) => `${sourceFolder}/${file.replace(".d.ts", ".ts")}`);
  const program = ts.createProgram(entries, {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    lib: ["lib.es2023.d.ts"],
    module: ts.ModuleKind.Preserve,
    types: [],
    allowImportingTsExtensions: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    noCheck: true,
    newLine: ts.NewLineKind.LineFeed,
  });
  const declarations: Record<string, string> = {};
  const { emitSkipped } = program.emit(undefined, (path, text) => {
    // The source marks a parameter that it does not use with `_`, which means nothing to a caller.
    declarations[posix.relative(sourceFolder, path)] = text.replace(/(?<=\(|, )_(?=\w+\??:)/g, "");
  });
  if (emitSkipped) throw new Error("The declarations of the Hadoop API could not be emitted.");
  return reachable(declarations);
}

/** Leaves out the files that only the implementation imports. */
function reachable(declarations: Record<string, string>): Record<string, string> {
  const paths = new Set(Object.values(API_MODULES));
  for (const path of paths) {
    for (const { fileName } of ts.preProcessFile(declarations[path]!).importedFiles) {
      paths.add(posix.join(posix.dirname(path), fileName).replace(/\.ts$/, ".d.ts"));
    }
  }
  return Object.fromEntries([...paths].map((path) => [path, declarations[path]!]));
}
