import { posix } from "node:path";
import type { FileStatus, FileTree } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { childPath } from "../paths.ts";

/** A path on the command line, or one found under it. */
export interface Item<Status extends FileStatus = FileStatus> {
  readonly tree: FileTree<Status>;
  readonly path: string;
  /** The path in the form that the user chose: relative, absolute or a URI. */
  readonly shown: string;
  readonly status: Status | undefined;
}

export interface Found<Status extends FileStatus = FileStatus> extends Item<Status> {
  readonly status: Status;
}

export function failure(reason: string): FileSystemError {
  return new FileSystemError("IOException", reason);
}

export function pathFailure({ shown }: Pick<Item, "shown">, reason: string): FileSystemError {
  return failure(`\`${shown}': ${reason}`);
}

export function found<Status extends FileStatus>(item: Item<Status>): Found<Status> {
  if (!item.status) throw pathFailure(item, "No such file or directory");
  return item as Found<Status>;
}

export function foundFile<Status extends FileStatus>(item: Item<Status>): Found<Status> {
  if (item.status?.isDirectory) throw pathFailure(item, "Is a directory");
  return found(item);
}

/** How to show `path`, which is `top` or lies under it. */
export function shownUnder(top: Pick<Item, "path" | "shown">, path: string): string {
  if (path === top.path) return top.shown;
  const rest = path.slice(childPath(top.path, "").length);
  return top.shown === "." ? rest : childPath(top.shown, rest);
}

export async function childrenOf<Status extends FileStatus>(folder: Item<Status>): Promise<Found<Status>[]> {
  const { tree } = folder;
  const statuses = await tree.list(folder.path);
  return statuses.map((status) => ({
    tree,
    path: status.path,
    shown: shownUnder(folder, status.path),
    status,
  }));
}

export async function childNamedAfter<Status extends FileStatus>(
  folder: Item<Status>,
  source: Item,
): Promise<Item<Status>> {
  const path = posix.join(folder.path, posix.basename(source.path));
  return { tree: folder.tree, path, shown: shownUnder(folder, path), status: await folder.tree.stat(path) };
}
