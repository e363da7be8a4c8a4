import * as hadoop from "@howdah/hadoop";
import { compile } from "../compile.ts";

type Files = Record<string, string>;

function compileFiles(files: Files) {
  return compile(Object.keys(files)[0]!, (path) => new Map(Object.entries(files)).get(path));
}

/** The first file is the entry. */
export async function programOf(files: Files) {
  const result = await compileFiles(files);
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return result.program;
}

/** Each problem as `file:line:column message`. */
export async function problemsOf(files: Files) {
  const result = await compileFiles(files);
  if (result.ok) return [];
  return result.problems.map(({ message, stack: [place] }) =>
    place ? `${place.file}:${place.line}:${place.column} ${message}` : message,
  );
}

/** Runs a test's own program, and gives its exports and what it registered by `file#name`. */
export async function evaluate(files: Files, gatherers: Record<string, unknown> = {}) {
  const getters: [string, () => unknown][] = [];
  const register = (file: string, names: Record<string, () => unknown>) => {
    for (const [name, get] of Object.entries(names)) getters.push([`${file}#${name}`, get]);
  };
  const modules: Record<string, unknown> = { hadoop, "howdah:registry": { register, ...gatherers } };
  const module = { exports: {} as Record<string, unknown> };
  const { code } = await programOf(files);
  new Function("module", "exports", "require", code)(module, module.exports, (name: string) => modules[name]);
  return { exports: module.exports, registered: Object.fromEntries(getters.map(([id, get]) => [id, get()])) };
}
