import { posix } from "node:path";
import { type Access, accessDenied, isGranted } from "../access.ts";
import { alreadyExists, notAFile, notAFolder, notFound } from "../file-system-error.ts";
import { checkNewName } from "../names.ts";
import type { RemoteStatus, WebHdfs } from "./web-hdfs.ts";

// HDFS would refuse all of this itself, but only once the bytes have been sent or asked for.

export async function existing(remote: WebHdfs, path: string): Promise<RemoteStatus> {
  const status = await remote.stat(path);
  if (!status) throw notFound(path);
  return status;
}

export async function existingFile(remote: WebHdfs, path: string, access: Access): Promise<RemoteStatus> {
  const status = await existing(remote, path);
  if (status.isDirectory) throw notAFile(path);
  await checkAccess(remote, status, access);
  return status;
}

/** Only the NameNode knows the user's groups, and the entry's access list. */
async function checkAccess(remote: WebHdfs, status: RemoteStatus, access: Access): Promise<void> {
  if (status.owner !== remote.user)
    await remote.act("GET", "CHECKACCESS", status.path, { fsaction: access === "READ" ? "r--" : "-w-" });
  else if (!isGranted(remote.user, status, access)) throw accessDenied(remote.user, status, access);
}

/** Refuses a place where nothing new may be put. Gives whether its parent folder is there. */
export async function checkFree(remote: WebHdfs, path: string, overwrite = false): Promise<boolean> {
  const parent = posix.dirname(path);
  let [status, ancestor] = await Promise.all([remote.stat(path), remote.stat(parent)]);
  if (status && (status.isDirectory || !overwrite)) throw alreadyExists(path, status.isDirectory);
  checkNewName(parent, posix.basename(path));
  for (let missing = parent; !ancestor; missing = posix.dirname(missing)) {
    checkNewName(posix.dirname(missing), posix.basename(missing));
    ancestor = await (missing === "/" ? existing(remote, missing) : remote.stat(posix.dirname(missing)));
  }
  if (!ancestor.isDirectory) throw notAFolder(ancestor.path);
  await checkAccess(remote, ancestor, "WRITE");
  if (status) await checkAccess(remote, status, "WRITE");
  return ancestor.path === parent;
}

/** Gives something in the staging folder its name, and the folders that the name lacks. */
export async function moveIn(
  remote: WebHdfs,
  pending: string,
  path: string,
  overwrite = false,
): Promise<void> {
  if (!(await checkFree(remote, path, overwrite))) await remote.mkdirs(posix.dirname(path));
  await remote.rename(pending, path, overwrite);
}
