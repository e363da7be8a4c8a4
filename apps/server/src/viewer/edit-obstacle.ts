import { posix } from "node:path";
import { type FileSystem, FileSystemError, type HdfsStatus } from "@howdah/hdfs";
import { isGranted } from "@howdah/hdfs/access";
import type { User } from "@howdah/protocol/accounts";
import type { EditObstacle } from "@howdah/protocol/viewer";
import { existing } from "../files/entries.ts";
import { canTrash } from "../files/trash.ts";

export async function editObstacle(
  user: User,
  hdfs: FileSystem,
  path: string,
): Promise<EditObstacle | undefined> {
  const file = await existing(hdfs, path);
  if (!canTrash(hdfs, path)) return "in-trash";
  const isWritable = await (user.visitor ? mayOverwriteInScratch(hdfs, file) : mayOverwrite(hdfs, file));
  return isWritable ? undefined : "read-only";
}

/** Starts to write as saving does, and then gives up, so that the file system's own rules give the answer. */
async function mayOverwrite(hdfs: FileSystem, { path }: HdfsStatus): Promise<boolean> {
  try {
    await (await hdfs.create(path, { overwrite: true })).discard();
    return true;
  } catch (error) {
    if (error instanceof FileSystemError && error.name === "AccessControlException") return false;
    throw error;
  }
}

/** On a visit, even a write that is given up would begin the scratch copy and count as a change. */
async function mayOverwriteInScratch(hdfs: FileSystem, file: HdfsStatus): Promise<boolean> {
  const folder = await existing(hdfs, posix.dirname(file.path));
  return [folder, file].every((entry) => isGranted(hdfs.user, entry, "WRITE"));
}
