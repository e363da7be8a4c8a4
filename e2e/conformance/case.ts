import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** A case's `case.json`. README.md explains the fields. */
export interface Case {
  name: string;
  folder: string;
  program: string;
  args: string[];
  about: string;
  exitCode: number;
  output?: string;
  emptyDirs?: string[];
  unorderedValues?: string;
  anyValueOf?: Record<string, string[]>;
  compare?: "gunzip" | "sequenceFile" | "exitCodeOnly";
  failsAt?: "submit" | "task";
}

/** One entry of `counters.json`. Zeros may be left out. */
export interface JobCounters {
  splits: number;
  user: Record<string, Record<string, number>>;
  [taskCounter: string]: unknown;
}

export const HOME = "/user/student";
/** The local files of the Streaming cases. */
export const SCRIPTS = fileURLToPath(new URL("scripts", import.meta.url));

const CASES = fileURLToPath(new URL("cases", import.meta.url));
const RECORD_COUNTER = /^(Map|Combine|Reduce) (input|output) (records|groups)$/;
const BUILT_IN_GROUP =
  /^(Map-Reduce Framework|Shuffle Errors|(Job|File System|File (In|Out)put Format) Counters) ?$/;

export function loadCases(root: string = CASES): Case[] {
  return readdirSync(root)
    .map((name) => join(root, name))
    .map((folder) => ({
      name: basename(folder),
      folder,
      ...JSON.parse(readFileSync(join(folder, "case.json"), "utf8")),
    }));
}

/** Every file below a folder, by POSIX path. A missing folder has none. */
export function readTree(folder: string): Record<string, Buffer> {
  if (!existsSync(folder)) return {};
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]),
  );
}

/** The counters that both sides must agree on, from all of a job's by group and displayed name. */
export function jobCounters(splits: number, groups: Record<string, Record<string, number>>): JobCounters {
  const records = Object.entries(groups["Map-Reduce Framework"] ?? {})
    .filter(([name]) => RECORD_COUNTER.test(name))
    .map(([name, value]) => [name.toUpperCase().replaceAll(" ", "_"), value]);
  const user = Object.entries(groups).filter(([group]) => !BUILT_IN_GROUP.test(group));
  return { splits, ...Object.fromEntries(records), user: Object.fromEntries(user) };
}
