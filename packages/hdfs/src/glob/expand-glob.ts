import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { FileStatus, FileTree } from "../file-system.ts";
import { childPath, namesOf } from "../paths.ts";
import { GlobPattern, illegalPattern, MAX_GROUP_DEPTH } from "./glob-pattern.ts";

const MAX_PATTERN_LENGTH = 8000;
const MAX_ALTERNATIVES = 1000;
const MAX_MATCHES = 1_000_000;
const MAX_DURATION_MS = 30_000;
const TURN_MS = 10;

/** What an absolute pattern matches, in the order of the paths. Hidden names match like any other. */
export async function expandGlob<Status extends FileStatus>(
  tree: FileTree<Status>,
  pattern: string,
): Promise<Status[]> {
  if (pattern.length > MAX_PATTERN_LENGTH)
    throw illegalPattern(`it is longer than ${MAX_PATTERN_LENGTH} characters`);
  const pace = pacer();
  const matches: Status[] = [];
  for (const alternative of flatten(pattern)) {
    await pace();
    const names = namesOf(posix.normalize(alternative)).map((name) => new GlobPattern(name));
    for (const match of await walk(tree, names, pace)) matches.push(match);
    if (matches.length > MAX_MATCHES) throw illegalPattern(`it matches more than ${MAX_MATCHES} paths`);
  }
  return matches.sort((left, right) => (left.path < right.path ? -1 : Number(left.path > right.path)));
}

type Pace = () => Promise<void> | undefined;

/** Lets the event loop turn every few milliseconds, and gives up on a search that goes on and on. */
function pacer(): Pace {
  const start = performance.now();
  let turnStart = start;
  return () => {
    const now = performance.now();
    if (now - start > MAX_DURATION_MS)
      throw illegalPattern(`matching it took over ${MAX_DURATION_MS / 1000} s`);
    if (now - turnStart < TURN_MS) return undefined;
    turnStart = now;
    return setImmediate();
  };
}

async function walk<Status extends FileStatus>(
  tree: FileTree<Status>,
  names: readonly GlobPattern[],
  pace: Pace,
): Promise<Status[]> {
  // Only the whole of a literal stretch is looked up, as its first folders may be closed to the user.
  let folders = ["/"];
  for (const [index, name] of names.entries()) {
    const { literal } = name;
    if (literal !== undefined) {
      folders = folders.map((folder) => childPath(folder, literal));
      continue;
    }
    const matches: Status[] = [];
    for (const folder of folders) {
      await pace();
      if (!(await tree.stat(folder))?.isDirectory) continue;
      for (const child of await tree.list(folder)) {
        await pace();
        if (name.matches(posix.basename(child.path))) matches.push(child);
      }
    }
    if (index === names.length - 1) return matches;
    folders = matches.filter((match) => match.isDirectory).map((match) => match.path);
  }
  const found: Status[] = [];
  for (const path of folders) {
    await pace();
    const status = await tree.stat(posix.resolve(path));
    if (status) found.push(status);
  }
  return found;
}

/** Spells out the groups that hold a slash, as in `{a/b,c}`, since the rest is matched name by name. */
function flatten(pattern: string): string[] {
  const patterns = [pattern];
  for (let index = 0; index < patterns.length; ) {
    const alternatives = splitFirstGroupWithSlash(patterns[index]!);
    if (alternatives) patterns.splice(index, 1, ...alternatives);
    else index++;
    if (patterns.length > MAX_ALTERNATIVES)
      throw illegalPattern(`it has more than ${MAX_ALTERNATIVES} alternatives`);
  }
  return patterns;
}

function splitFirstGroupWithSlash(pattern: string): string[] | undefined {
  let depth = 0;
  let cuts: number[] = [];
  for (const { 0: token, index } of pattern.matchAll(/\\.|[{,}]/gs)) {
    if (token === "{" && depth++ === 0) cuts = [index];
    else if (token === "," && depth === 1) cuts.push(index);
    else if (token === "}" && depth > 0 && --depth === 0 && pattern.slice(cuts[0], index).includes("/")) {
      const choices = cuts.map((cut, number) => pattern.slice(cut + 1, cuts[number + 1] ?? index));
      return choices.map((choice) => pattern.slice(0, cuts[0]) + choice + pattern.slice(index + 1));
    }
    if (depth > MAX_GROUP_DEPTH) throw illegalPattern(`it has more than ${MAX_GROUP_DEPTH} nested groups`);
  }
  return undefined;
}
