import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { FileTree } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { childPath, isWithin, splitUri } from "../paths.ts";
import { diskFiles, statIfThere } from "./disk-files.ts";
import { toHostPath, toTreePath } from "./host-paths.ts";

export interface Confinement {
  readonly workingDirectory: string;
  readonly programFolder: string;
  /** The program's arguments. Any of them may name a path, as may the parts of `-Dkey=a,b#name`. */
  readonly args: readonly string[];
  /** Closed even where it lies inside the program's folder. */
  readonly dataFolder: string;
}

export interface ConfinedFiles extends FileTree {
  /** The bytes at a path relative to the program's folder, or undefined if none may be read there. */
  sourceBytes(path: string): Uint8Array | undefined;
}

/**
 * The part of the disk that a program may touch: its own folder and the paths that its arguments
 * name, less dot-files and links that lead out. It can never replace a file.
 */
export function confinedDiskFiles(confinement: Confinement): ConfinedFiles {
  const disk = diskFiles(confinement.workingDirectory);
  const programFolder = toTreePath(confinement.programFolder);
  const isAllowed = allowance(confinement);
  const checked = (path: string): string => {
    if (isAllowed(path)) return path;
    throw new FileSystemError(
      "AccessControlException",
      `Permission denied: ${path}. A program may use its own folder and the paths named in its arguments, but no dot-file and no link that leads out of them.`,
      path,
    );
  };

  const files: ConfinedFiles = {
    workingDirectory: disk.workingDirectory,
    stat: async (path) => disk.stat(checked(path)),
    list: async (path) => (await disk.list(checked(path))).filter((entry) => isAllowed(entry.path)),
    open: async (path) => disk.open(checked(path)),
    create: async (path) => disk.create(checked(path)),
    mkdirs: async (path) => disk.mkdirs(checked(path)),

    async delete(path, recursive) {
      // Entry by entry, so that what the program cannot see stays.
      if (recursive && statIfThere(toHostPath(checked(path)), lstatSync)?.isDirectory()) {
        for (const entry of await files.list(path)) await files.delete(entry.path, true);
      }
      return disk.delete(checked(path), false);
    },

    sourceBytes(relativePath) {
      const path = posix.resolve(programFolder, relativePath);
      const hostPath = toHostPath(path);
      if (!isAllowed(path) || !existsSync(hostPath) || !statIfThere(hostPath)?.isFile()) return undefined;
      return readFileSync(hostPath);
    },
  };
  return files;
}

function allowance({
  workingDirectory,
  programFolder,
  args,
  dataFolder,
}: Confinement): (path: string) => boolean {
  const home = toTreePath(programFolder);
  const named = args
    .flatMap(pathsNamedBy)
    .map((path) => toTreePath(resolve(workingDirectory, path)))
    .filter((path) => !posix.basename(path).startsWith(".") && !passesThrough(path, followLinks(home)));
  const roots = [home, ...named];
  const realRoots = roots.map(followLinks);
  const closed = followLinks(toTreePath(dataFolder));
  const isUnder = (folders: readonly string[], path: string): boolean =>
    folders.some((root) => isWithin(root, path) && !posix.join("/", path.slice(root.length)).includes("/."));

  return (path) => {
    const realPath = followLinks(path);
    return (
      isUnder([...roots, ...realRoots], path) && isUnder(realRoots, realPath) && !isWithin(closed, realPath)
    );
  };
}

/** What lies in the program's folder came with the program, so naming a link there opens nothing more. */
function passesThrough(path: string, realFolder: string): boolean {
  const parent = posix.dirname(path);
  return parent !== path && (isWithin(realFolder, followLinks(parent)) || passesThrough(parent, realFolder));
}

function pathsNamedBy(argument: string): string[] {
  const parts = argument.slice(argument.indexOf("=") + 1).split(",");
  return [argument, ...parts, ...parts.map((part) => part.split("#")[0]!)]
    .map(splitUri)
    .filter(({ scheme, path }) => path !== "" && (scheme ?? "file") === "file")
    .map(({ path }) => path);
}

/** Where the path really is, as far as it exists. */
function followLinks(path: string): string {
  const missing: string[] = [];
  let existing = path;
  for (; existing !== "/" && !existsSync(toHostPath(existing)); existing = posix.dirname(existing)) {
    missing.push(posix.basename(existing));
  }
  return missing.reduceRight(childPath, toTreePath(realpathSync.native(toHostPath(existing))));
}
