import type { Configuration } from "../conf/configuration.ts";

// Hadoop keeps a list of paths in one property, with a backslash before a comma that is part of a name.

export function appendToPathList(conf: Configuration, property: string, paths: readonly string[]): void {
  const earlier = conf.values.get(property);
  const escaped = paths.map((path) => path.replace(/[\\,]/g, "\\$&"));
  conf.set(property, [...(earlier ? [earlier] : []), ...escaped].join(","));
}

export function readPathList(conf: Configuration, property: string): string[] {
  const escaped = conf.get(property)?.match(/(?:\\.|[^,])+/gs) ?? [];
  return escaped.map((path) => path.replace(/\\([\\,])/g, "$1"));
}

/** Cuts `a,logs/{jan,feb}` into two paths: a comma inside braces belongs to the glob. */
export function splitOutsideBraces(commaSeparated: string): string[] {
  const paths = [""];
  let depth = 0;
  for (const character of commaSeparated) {
    if (character === "{") depth++;
    if (character === "}") depth--;
    if (character === "," && depth <= 0) paths.push("");
    else paths[paths.length - 1] += character;
  }
  return paths;
}
