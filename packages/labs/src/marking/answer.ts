import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ResultFile } from "@howdah/coach/compare/compare-results";
import type { FileTree } from "@howdah/hdfs/file-system";
import { compareNames } from "@howdah/hdfs/paths";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { checkSize, type FileSet, isMarker, type SizeLimits } from "../format/file-set.ts";

export function resultFiles(files: FileSet): ResultFile[] {
  return [...files].map(([name, bytes]) => ({
    name,
    lengthBytes: bytes.length,
    open: async () => new MemoryReader(bytes),
  }));
}

/** The files at or below a path, without markers, in the order of their names. Undefined if nothing is there. */
export async function listAnswer(tree: FileTree, path: string): Promise<ResultFile[] | undefined> {
  const top = await tree.stat(path);
  if (!top) return undefined;
  const entries = [top];
  for (const entry of entries) {
    for (const child of entry.isDirectory ? await tree.list(entry.path) : [])
      if (!isMarker(posix.basename(child.path))) entries.push(child);
  }
  return entries
    .filter(({ isDirectory }) => !isDirectory)
    .map((file) => ({
      name: posix.relative(path, file.path) || posix.basename(path),
      lengthBytes: file.lengthBytes,
      open: () => tree.open(file.path),
    }))
    .sort((left, right) => compareNames(left.name, right.name));
}

export async function readAnswer(files: readonly ResultFile[], limits: SizeLimits): Promise<FileSet> {
  checkSize(
    files.length,
    files.reduce((sum, { lengthBytes }) => sum + lengthBytes, 0),
    limits,
  );
  const read = new Map<string, Uint8Array>();
  for (const { name, open } of files) {
    const reader = await open();
    read.set(name, await buffer(reader.stream()).finally(() => reader.close()));
  }
  return read;
}
