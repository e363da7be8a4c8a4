import { posix } from "node:path";
import { type FileSystem, FileSystemError, isWithin } from "@howdah/hdfs";
import { namesOf } from "@howdah/hdfs/paths";
import { currentTrash, type Written } from "@howdah/protocol/files";
import { locatedPath, locationOf, plainPath } from "@howdah/protocol/location-paths";
import { ApiError } from "../http/api-error.ts";
import { existing } from "./entries.ts";

/** Hadoop adds the time in milliseconds to a name that the trash already has. */
const STAMP = /\d{13}$/;

export function trashRoot(hdfs: FileSystem): string {
  return posix.dirname(currentTrash(hdfs.workingDirectory));
}

export function canTrash(hdfs: FileSystem, path: string): boolean {
  return !isWithin(trashRoot(hdfs), path) && !isWithin(path, trashRoot(hdfs));
}

/** Gives where `path` now lies. */
export async function moveToTrash(hdfs: FileSystem, path: string): Promise<string> {
  if (!canTrash(hdfs, path)) {
    throw new ApiError(400, "cannot-trash", `${path} is in the trash, or holds it.`, { path });
  }
  await existing(hdfs, path);
  let parent = currentTrash(hdfs.workingDirectory);
  for (const name of namesOf(posix.dirname(plainPath(path)))) {
    parent = await firstFree(
      `${parent}/${name}`,
      async (folder) => (await hdfs.stat(folder))?.isDirectory !== false,
    );
  }
  await hdfs.mkdirs(parent);
  const target = await firstFree(
    `${parent}/${posix.basename(path)}`,
    async (name) => !(await hdfs.stat(name)),
  );
  await hdfs.rename(path, target);
  return target;
}

async function firstFree(path: string, isFree: (path: string) => Promise<boolean>): Promise<string> {
  let candidate = path;
  for (let stamp = Date.now(); !(await isFree(candidate)); stamp++) candidate = path + stamp;
  return candidate;
}

/** Where something in the trash was before. */
export async function originOf(hdfs: FileSystem, path: string): Promise<string> {
  const [checkpoint, ...names] = namesOf(path.slice(trashRoot(hdfs).length));
  if (!isWithin(trashRoot(hdfs), path) || names.length === 0) {
    throw new ApiError(400, "not-in-trash", `${path} is not something that was deleted.`, { path });
  }
  let parent = `${trashRoot(hdfs)}/${checkpoint}`;
  let origin = "";
  for (const name of names) {
    // A name may end in a time of its own, so it counts as stamped only beside the name that it met.
    const bare = name.replace(STAMP, "");
    origin += `/${bare !== "" && (await hdfs.stat(`${parent}/${bare}`)) ? bare : name}`;
    parent += `/${name}`;
  }
  return locatedPath(locationOf(path), origin);
}

/** Removes `folder` and its parents, as long as they are in the trash and empty. */
export async function pruneTrash(hdfs: FileSystem, folder: string): Promise<void> {
  // The folders down to the home's own stay, since another request may be about to use them.
  const top = currentTrash(hdfs.workingDirectory) + plainPath(hdfs.workingDirectory);
  try {
    for (let path = folder; path !== top && isWithin(top, path); path = posix.dirname(path)) {
      await hdfs.delete(path, false);
    }
  } catch (error) {
    if (!(error instanceof FileSystemError)) throw error;
  }
}

/** Lets `put` make `path`. With `replace`, what is there goes to the trash, and comes back if `put` fails. */
export async function putInPlace(
  hdfs: FileSystem,
  path: string,
  replace: boolean,
  put: () => Promise<void>,
): Promise<Written> {
  const trashedAs = replace && (await hdfs.stat(path)) ? await moveToTrash(hdfs, path) : undefined;
  try {
    await put();
  } catch (error) {
    if (trashedAs && !(await hdfs.stat(path))) await hdfs.rename(trashedAs, path);
    throw error;
  }
  return { path, trashedAs };
}
