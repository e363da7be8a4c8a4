import { posix } from "node:path";
import type { FileTree } from "@howdah/hdfs";

/** The source files under a folder, relative to the project. */
export async function listPrograms(project: FileTree, folder = "/"): Promise<string[]> {
  const paths: string[] = [];
  for (const { path, isDirectory } of await project.list(folder)) {
    if (isDirectory) paths.push(...(await listPrograms(project, path)));
    else if (path.endsWith(".ts") && !path.endsWith(".d.ts")) paths.push(path.slice(1));
  }
  return paths;
}

export function programName(path: string): string {
  return posix.basename(path, ".ts");
}

/** The files that a class name such as `WordCount`, `org.example.WordCount` or `wordcount` best stands for. */
export function matchPrograms(paths: readonly string[], name: string): string[] {
  const stem = name.replace(/\.ts$/, "");
  const className = stem.split(".").at(-1)!;
  const loosely = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  const rules = [
    (path: string) => path === `${stem}.ts` || path === `${stem.replaceAll(".", "/")}.ts`,
    (path: string) => programName(path) === className,
    (path: string) => loosely(programName(path)) === loosely(className),
  ];
  return rules.map((rule) => paths.filter(rule)).find((matches) => matches.length > 0) ?? [];
}
