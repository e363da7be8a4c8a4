import * as hadoop from "@howdah/hadoop";
import * as mapred from "@howdah/hadoop/mapred";
import { nearestName } from "./nearest-name.ts";

/** The esbuild namespace of the stand-ins. */
export const API = "api";

const exportedNames = new Map([
  ["hadoop", Object.keys(hadoop)],
  ["hadoop/mapred", Object.keys(mapred)],
]);

export function isApiModule(specifier: string): boolean {
  return exportedNames.has(specifier);
}

/** Lists the module's exports, so that esbuild refuses a wrong name, which would otherwise be undefined. */
export function standInFor(module: string): string {
  return `export { ${exportedNames.get(module)!.join()} } from "${module}";`;
}

export function explainMissingExport(module: string, name: string): string {
  const names = exportedNames.get(module);
  if (!names) return `"${module}" does not export "${name}".`;
  const missing = `"${module}" exports no class, function or constant called "${name}".`;
  const other = [...exportedNames].find(([, otherNames]) => otherNames.includes(name));
  if (other) return `${missing} There is one in "${other[0]}".`;
  const near = nearestName(name, names);
  return near ? `${missing} Did you mean "${near}"?` : missing;
}
