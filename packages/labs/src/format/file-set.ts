import { readdir, readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { compareNames } from "@howdah/hdfs/paths";
import { composed, isClutterAmongCode } from "@howdah/protocol/saved-names";
import { invalidFile, LabError } from "./lab-error.ts";

/** A folder's files by their relative paths, with `/` between names. */
export type FileSet = ReadonlyMap<string, Uint8Array>;

export interface SizeLimits {
  readonly files: number;
  readonly bytes: number;
}

/** What Hadoop takes for a marker, such as _SUCCESS, rather than for data. */
export function isMarker(path: string): boolean {
  return /(^|\/)[_.]/.test(path);
}

export function sizeOf(files: FileSet): number {
  return [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
}

/** In the order in which HDFS lists them. */
export function sorted(files: FileSet): FileSet {
  return new Map([...files].sort(([left], [right]) => compareNames(left, right)));
}

/** What lies in `folder`, as seen from inside it. */
export function filesIn(files: FileSet, folder: string): FileSet {
  const inside = [...files].filter(([path]) => path.startsWith(`${folder}/`));
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length + 1), bytes]));
}

export function placedIn(folder: string, files: FileSet): FileSet {
  return new Map([...files].map(([path, bytes]) => [posix.join(folder, path), bytes]));
}

export function checkSize(files: number, bytes: number, limits: SizeLimits): void {
  if (files <= limits.files && bytes <= limits.bytes) return;
  const details = { files: limits.files, megabytes: limits.bytes / 2 ** 20 };
  throw new LabError(
    "lab-too-large",
    {
      en: `The limit is ${details.files} files and ${details.megabytes} MB.`,
      "zh-TW": `上限是 ${details.files} 個檔案與 ${details.megabytes} MB。`,
    },
    details,
  );
}

/** Reads a folder of the host's. A symbolic link may lead anywhere, and leaving one out would change the marks. */
export async function readDiskFolder(root: string, limits: SizeLimits): Promise<FileSet> {
  const files = new Map<string, Uint8Array>();
  const folders = [""];
  let bytes = 0;
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (isClutterAmongCode(entry.name)) continue;
      if (entry.isSymbolicLink())
        throw invalidFile(path, {
          en: "is a symbolic link; put a copy in its place",
          "zh-TW": "這是符號連結，請改放一份複本",
        });
      if (entry.isDirectory()) folders.push(path);
      if (!entry.isFile()) continue;
      bytes += (await stat(join(root, path))).size;
      checkSize(files.size + 1, bytes, limits);
      files.set(composed(path), await readFile(join(root, path)));
    }
  }
  return sorted(files);
}
