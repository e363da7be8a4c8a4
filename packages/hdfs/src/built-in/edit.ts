import { posix } from "node:path";
import type { BlobId } from "@howdah/storage";
import type { CreateOptions } from "../file-system.ts";
import { alreadyExists, FileSystemError, notAFolder, notEmpty, notFound } from "../file-system-error.ts";
import { checkNewName, checkNotInside } from "../names.ts";
import { childPath } from "../paths.ts";
import type { Attributes, CopyStamps, Entries, Entry } from "./entries.ts";
import { type Amount, summarizedAmount } from "./usage.ts";
import type { Place, UserView } from "./user-view.ts";

const DEFAULT_BLOCK_BYTES = 16 * 1024 * 1024;
const FILE_PERMISSION = 0o644;
const FOLDER_PERMISSION = 0o755;

export interface Contents {
  readonly blobId: BlobId | null;
  readonly lengthBytes: number;
}

export function folderAttributes(owner: string): Attributes {
  const empty = { lengthBytes: 0, replication: 0, blockBytes: 0, blobId: null };
  return { isDirectory: true, owner, permission: FOLDER_PERMISSION, modifiedAtMs: Date.now(), ...empty };
}

export function fileAttributes(
  owner: string,
  contents: Contents,
  blockBytes = DEFAULT_BLOCK_BYTES,
): Attributes {
  const { blobId, lengthBytes } = contents;
  const modifiedAtMs = Date.now();
  return {
    isDirectory: false,
    owner,
    permission: FILE_PERMISSION,
    modifiedAtMs,
    replication: 1,
    blockBytes,
    blobId,
    lengthBytes,
  };
}

export function copyStamps(owner: string): CopyStamps {
  const modifiedAtMs = Date.now();
  return {
    folder: { owner, modifiedAtMs, permission: FOLDER_PERMISSION },
    file: { owner, modifiedAtMs, permission: FILE_PERMISSION },
  };
}

/** Refuses a place where the user may not put something new. With `overwrite`, a file may be there. */
export function checkFree(view: UserView, { path, entry, ancestor, rest }: Place, overwrite = false): void {
  if (entry && (entry.isDirectory || !overwrite)) throw alreadyExists(path, entry.isDirectory);
  if (!ancestor.isDirectory) throw notAFolder(ancestor.path);
  view.check(ancestor, "WRITE");
  if (entry) view.check(entry, "WRITE");
  let parentPath = ancestor.path;
  for (const name of rest) {
    checkNewName(parentPath, name);
    parentPath = childPath(parentPath, name);
  }
}

/** The changes of one transaction, checked against the user's rights and counted for their quota. */
export class Edit {
  readonly growth: Amount = { bytes: 0, entries: 0 };
  hasRemoved = false;
  private readonly entries: Entries;

  constructor(private readonly view: UserView) {
    this.entries = view.entries;
  }

  /** Adds an entry, and the folders that it lacks. */
  add(place: Place, attributes: Attributes, overwrite = false): Entry {
    return this.insert(this.makeWay(place, overwrite), place.rest.at(-1)!, attributes);
  }

  /** Gives a path to a folder that had none, and which takes `amount` of the quota. */
  adopt(place: Place, folder: Entry, amount: Amount): void {
    this.entries.move(folder, this.makeWay(place, false), place.rest.at(-1)!);
    this.grow(amount, 1);
  }

  /** Gives the folder that a new entry is to be in. */
  private makeWay(place: Place, overwrite: boolean): Entry {
    checkFree(this.view, place, overwrite);
    if (place.entry) this.remove(place.entry);
    this.touch(place.ancestor);
    let parent = place.ancestor;
    for (const name of place.rest.slice(0, -1))
      parent = this.insert(parent, name, folderAttributes(this.view.user));
    return parent;
  }

  mkdirs(path: string): void {
    const place = this.view.locate(path);
    if (!place.entry) this.add(place, folderAttributes(this.view.user));
    else if (!place.entry.isDirectory) {
      throw new FileSystemError("FileAlreadyExistsException", `Path is not a directory: ${path}`, path);
    }
  }

  /** With `surveyed`, all that the folder holds has been checked and counted already. */
  delete(path: string, recursive: boolean, surveyed?: Amount): boolean {
    const { entry, ancestor } = this.view.locate(path);
    if (!entry) return false;
    this.view.check(ancestor, "WRITE");
    if (entry.isDirectory && !surveyed) {
      if (!recursive && this.entries.children(entry, "", 1).length > 0) throw notEmpty(path);
      this.view.checkSubtree(entry, "delete");
    }
    this.remove(entry, surveyed);
    this.touch(ancestor);
    return true;
  }

  rename(from: string, to: string): void {
    const source = this.view.locate(from);
    if (!source.entry) throw notFound(from);
    this.view.check(source.ancestor, "WRITE");
    const target = this.view.locate(to);
    checkFree(this.view, target);
    checkNotInside(from, to);
    if (target.rest.length > 1) throw notFound(posix.dirname(to));
    this.entries.move(source.entry, target.ancestor, target.rest[0]!);
    this.touch(source.ancestor);
    this.touch(target.ancestor);
  }

  copy(from: string, to: string, options: CreateOptions): void {
    const source = this.view.existing(from);
    const target = this.view.locate(to);
    if (!source.isDirectory) {
      this.view.check(source, "READ");
      this.add(
        target,
        fileAttributes(this.view.user, source, options.blockBytes ?? source.blockBytes),
        options.overwrite,
      );
      return;
    }
    checkFree(this.view, target);
    checkNotInside(from, to);
    this.view.checkSubtree(source, "copy");
    const { folderCount, fileCount, lengthBytes } = this.entries.summarize(source);
    const { user } = this.view;
    this.entries.copyContents(source, this.add(target, folderAttributes(user)), copyStamps(user));
    // The top folder was counted as it was added.
    this.growth.entries += folderCount - 1 + fileCount;
    this.growth.bytes += lengthBytes;
  }

  /** Gives a file new contents, and leaves all else about it as it is. */
  rewrite(file: Entry, contents: Contents): void {
    this.entries.setContents(file, contents.blobId, contents.lengthBytes);
    this.growth.bytes += contents.lengthBytes - file.lengthBytes;
    this.hasRemoved = true;
  }

  private insert(parent: Entry, name: string, attributes: Attributes): Entry {
    this.growth.entries += 1;
    this.growth.bytes += attributes.lengthBytes;
    return this.entries.insert(parent, name, attributes);
  }

  /** Checks no rights. */
  remove(entry: Entry, amount = summarizedAmount(this.entries.summarize(entry))): void {
    this.grow(amount, -1);
    this.entries.remove(entry);
    this.hasRemoved = true;
  }

  private grow({ entries, bytes }: Amount, sign: 1 | -1): void {
    this.growth.entries += sign * entries;
    this.growth.bytes += sign * bytes;
  }

  private touch(folder: Entry): void {
    const now = Date.now();
    if (folder.modifiedAtMs !== now) this.entries.set(folder, "modified_at_ms", now);
  }
}
