import { posix } from "node:path";
import type { StatusRow } from "@howdah/hadoop/runtime";
import { copyTree } from "@howdah/hdfs/copy-tree";
import type { FileStatus, FileSystem, FileTree } from "@howdah/hdfs/file-system";
import { expandGlob } from "@howdah/hdfs/glob/expand-glob";
import { childPath, isWithin, resolvePath } from "@howdah/hdfs/paths";
import type { CallOf } from "@howdah/sandbox";
import type { Run } from "../run/run.ts";
import { hdfsPath, notFound } from "./hdfs-path.ts";

export type PathCall = CallOf<"stat" | "list" | "glob" | "mkdirs" | "delete" | "rename" | "copy">;

function rowOf({ path, isDirectory, lengthBytes, modifiedAtMs }: FileStatus): StatusRow {
  return { path, isDirectory, lengthBytes, modifiedAtMs };
}

/** Hadoop's rule for both moving and copying: a target that is a folder receives the source by name. */
async function targetFor(tree: FileTree, from: string, to: string): Promise<string> {
  return (await tree.stat(to))?.isDirectory ? childPath(to, posix.basename(from)) : to;
}

/** HDFS answers false, rather than throw, to most renames that cannot be done. */
async function rename(fileSystem: FileSystem, from: string, to: string): Promise<boolean> {
  const target = await targetFor(fileSystem, from, to);
  if (!(await fileSystem.stat(from))) return false;
  if (target === from) return true;
  if (
    isWithin(from, target) ||
    (await fileSystem.stat(target)) ||
    !(await fileSystem.stat(posix.dirname(target)))
  ) {
    return false;
  }
  await fileSystem.rename(from, target);
  return true;
}

async function copy({ fileSystem, localFiles, crew }: Run, call: CallOf<"copy">): Promise<void> {
  const isUpload = call.direction === "fromLocal";
  const [fromTree, toTree] = isUpload ? [localFiles, fileSystem] : [fileSystem, localFiles];
  const resolve = (tree: FileTree, text: string): string =>
    tree === fileSystem ? hdfsPath(fileSystem, text) : resolvePath(tree.workingDirectory, text);
  const from = resolve(fromTree, call.from);
  if (!(await fromTree.stat(from))) throw notFound(isUpload ? call.from : from);
  const to = await targetFor(toTree, from, resolve(toTree, call.to));
  await copyTree(fromTree, from, toTree, to, { overwrite: isUpload, signal: crew.signal });
  if (call.deleteSource) await fromTree.delete(from, true);
}

/** The FileSystem methods that take paths and no contents. */
export async function performPathCall(run: Run, call: PathCall): Promise<unknown> {
  const { fileSystem } = run;
  if (call.op === "copy") return copy(run, call);
  if (call.op === "rename")
    return rename(fileSystem, hdfsPath(fileSystem, call.from), hdfsPath(fileSystem, call.to));
  const path = hdfsPath(fileSystem, call.path);
  if (call.op === "glob") return (await expandGlob(fileSystem, path)).map(rowOf);
  if (call.op === "mkdirs") return fileSystem.mkdirs(path);
  if (call.op === "delete") return fileSystem.delete(path, call.recursive);
  const status = await fileSystem.stat(path);
  if (call.op === "stat") return status && rowOf(status);
  if (!status) throw notFound(path);
  return (status.isDirectory ? await fileSystem.list(path) : [status]).map(rowOf);
}
