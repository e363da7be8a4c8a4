import { posix } from "node:path";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FileSystem, HdfsStatus } from "@howdah/hdfs";
import { readChunks } from "@howdah/hdfs/copy-tree";
import { fileLimits } from "@howdah/protocol/files";
import type { FastifyReply } from "fastify";
import { ApiError } from "../http/api-error.ts";
import { writeZip, type ZipInput } from "../zip/write-zip.ts";
import { offerAs } from "./attachment.ts";
import { existing } from "./entries.ts";
import { trashRoot } from "./trash.ts";

export async function download(hdfs: FileSystem, paths: string[], reply: FastifyReply): Promise<Readable> {
  const tops = await Promise.all(paths.map((path) => existing(hdfs, path)));
  const first = tops[0]!;
  if (tops.length === 1 && !first.isDirectory) {
    const reader = await hdfs.open(first.path);
    offerAs(reply, posix.basename(first.path));
    reply.header("content-length", reader.lengthBytes);
    return reader.stream().once("close", () => void reader.close());
  }
  const base = sharedParent(paths);
  const inputs = await zipInputs(hdfs, tops, base);
  offerAs(reply, `${posix.basename(tops.length === 1 ? first.path : base) || "hdfs"}.zip`, "application/zip");
  return writeZip(inputs);
}

function sharedParent(paths: readonly string[]): string {
  let parent = posix.dirname(paths[0]!);
  while (parent !== "/" && !paths.every((path) => path.startsWith(`${parent}/`)))
    parent = posix.dirname(parent);
  return parent;
}

async function zipInputs(hdfs: FileSystem, tops: HdfsStatus[], base: string): Promise<ZipInput[]> {
  const found = new Map(tops.map((status) => [status.path, status]));
  for (const { path, isDirectory } of found.values()) {
    if (!isDirectory) continue;
    await setImmediate();
    for (const child of await hdfs.list(path))
      if (child.path !== trashRoot(hdfs)) found.set(child.path, child);
    if (found.size > fileLimits.zipEntries) {
      const maxEntries = fileLimits.zipEntries;
      const message = `A download may have up to ${maxEntries} files and folders. Take fewer at a time.`;
      throw new ApiError(413, "download-too-many-entries", message, { maxEntries });
    }
  }
  found.delete(base);
  return [...found.values()].map(({ path, isDirectory, modifiedAtMs }) => ({
    path: path.slice(base === "/" ? 1 : base.length + 1),
    modifiedAtMs,
    contents: isDirectory ? undefined : () => readChunks(() => hdfs.open(path)),
  }));
}
