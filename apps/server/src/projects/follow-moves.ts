import { posix } from "node:path";
import { resolveImport } from "@howdah/compiler/resolve-import";
import { RUN_CONFIGURATIONS_FILE } from "@howdah/protocol/run-configurations";
import type { Entries } from "./entries.ts";

// Patterns, and not a parser, so that a file with a syntax error in it is kept in step too.
const relativeImport = /(\b(?:from|import)\s?["'])(\.\.?\/[^"'\n]{0,300})(?=["'])/g;
const programSetting = /("program"\s*:\s*)"([^"\\\n]{1,1024})"/g;
/** Far more than a project has, and few enough not to hold up the server. */
const maxImports = 10_000;

/** The one of `paths` that the compiler would take `specifier` to mean. */
function findImport(
  specifier: string,
  importer: string,
  paths: { has(path: string): boolean },
): string | undefined {
  try {
    return resolveImport(specifier, importer, (path) => (paths.has(path) ? "" : undefined));
  } catch {
    return undefined;
  }
}

/** Runs `move`, then points imports and run configurations at the files' new places. */
export function followingMoves(entries: Entries, move: () => void): void {
  const before = entries.all().filter(({ revision }) => revision !== null);
  move();
  const pathsById = new Map(entries.all().map(({ id, path }) => [id, path]));
  const newPaths = new Map(before.map(({ id, path }) => [path, pathsById.get(id)!]));
  const existsNow = new Set(newPaths.values());
  let importCount = 0;

  function followImport(specifier: string, importer: string): string {
    if (++importCount > maxImports) return specifier;
    const target = newPaths.get(findImport(specifier, importer, newPaths) ?? "");
    if (target === undefined) return specifier;
    const newImporter = newPaths.get(importer)!;
    const leadsThere = (candidate: string): boolean =>
      !/["']/.test(candidate) && findImport(candidate, newImporter, existsNow) === target;
    const exact = posix.relative(`/${posix.dirname(newImporter)}`, `/${target}`).replace(/^(?!\.\.\/)/, "./");
    const inSameStyle = posix.extname(specifier) === "" ? exact.replace(/\.[tj]s$/, "") : exact;
    return [specifier, inSameStyle, exact].find(leadsThere) ?? specifier;
  }

  for (const file of before) {
    const path = newPaths.get(file.path)!;
    const isConfiguration = path === RUN_CONFIGURATIONS_FILE;
    const text = isConfiguration || /\.m?[tj]s$/.test(path) ? entries.textOf(file) : null;
    if (text === null) continue;
    const followed = isConfiguration
      ? text.replace(
          programSetting,
          (_, start, program) => start + JSON.stringify(newPaths.get(program) ?? program),
        )
      : text.replace(relativeImport, (_, start, specifier) => start + followImport(specifier, file.path));
    if (followed !== text) entries.write(path, followed, { overwrite: true });
  }
}
