import { posix } from "node:path";
import type { FileSystem, HdfsStatus } from "@howdah/hdfs";
import { alreadyExists, notFound } from "@howdah/hdfs/file-system-error";
import { ApiError } from "../http/api-error.ts";

export async function existing(hdfs: FileSystem, path: string): Promise<HdfsStatus> {
  const status = await hdfs.stat(path);
  if (!status) throw notFound(path);
  return status;
}

export async function checkAbsent(hdfs: FileSystem, path: string): Promise<void> {
  if (await hdfs.stat(path)) throw alreadyExists(path);
}

export async function checkUnchanged(hdfs: FileSystem, path: string, modifiedAtMs: number): Promise<void> {
  if ((await hdfs.stat(path))?.modifiedAtMs !== modifiedAtMs) throw fileChanged(path);
}

export function fileChanged(path: string): ApiError {
  return new ApiError(409, "file-changed", `${path} has changed since it was read.`, { path });
}

/** For each of `paths` that exists, the first of `book-2.txt`, `book-3.txt`… that is not spoken for. */
export async function findTaken(
  hdfs: FileSystem,
  paths: readonly string[],
): Promise<{ path: string; freePath: string }[]> {
  const claimed = new Set(paths);
  const taken = [];
  for (const path of paths) {
    if (!(await hdfs.stat(path))) continue;
    // No space or bracket, which would need quoting among a job's arguments.
    const extension = posix.extname(path);
    const stem = path.slice(0, path.length - extension.length);
    let freePath = path;
    for (let copy = 2; claimed.has(freePath) || (await hdfs.stat(freePath)); copy++) {
      freePath = `${stem}-${copy}${extension}`;
    }
    claimed.add(freePath);
    taken.push({ path, freePath });
  }
  return taken;
}
