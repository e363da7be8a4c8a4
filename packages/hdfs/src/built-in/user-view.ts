import { posix } from "node:path";
import { ACCESS_BITS, type Access, accessDenied, isGranted, notOwner } from "../access.ts";
import type { ContentSummary } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { childPath } from "../paths.ts";
import { type Entries, type Entry, HOMES_ID, toStatus } from "./entries.ts";
import { validNames } from "./names.ts";

/** How far a path leads. */
export interface Place {
  readonly path: string;
  /** Undefined if nothing is at the path. */
  readonly entry: Entry | undefined;
  /** The last entry on the way there, which is a file if that is why the way ends. */
  readonly ancestor: Entry;
  /** The names from `ancestor` down to the path. */
  readonly rest: readonly string[];
}

export function notFound(path: string): FileSystemError {
  return new FileSystemError("FileNotFoundException", `File does not exist: ${path}`, path);
}

/** Reads the namespace with one user's rights. Other people's homes are closed, whatever their mode. */
export class UserView {
  constructor(
    readonly entries: Entries,
    readonly user: string,
  ) {}

  locate(path: string): Place {
    const names = validNames(path);
    let ancestor = this.entries.root;
    for (const [index, name] of names.entries()) {
      const entry = this.child(ancestor, name);
      if (!entry || index === names.length - 1) return { path, entry, ancestor, rest: names.slice(index) };
      ancestor = entry;
    }
    return { path, entry: ancestor, ancestor, rest: [] };
  }

  /** A `locate` for many paths in one transaction, which walks to each of their folders once. */
  locator(): (path: string) => Place {
    const folders = new Map<string, Entry>();
    return (path) => {
      const parentPath = posix.dirname(path);
      const ancestor = folders.get(parentPath);
      const name = validNames(path).at(-1);
      if (ancestor && name) return { path, entry: this.child(ancestor, name), ancestor, rest: [name] };
      const place = this.locate(path);
      if (place.rest.length === 1) folders.set(parentPath, place.ancestor);
      return place;
    };
  }

  private child(parent: Entry, name: string): Entry | undefined {
    if (!parent.isDirectory) return undefined;
    this.check(parent, "EXECUTE");
    if (parent.id === HOMES_ID && name !== this.user) {
      const path = childPath(parent.path, name);
      const message = `Permission denied: user=${this.user}, access=EXECUTE, inode="${path}": a home folder is private`;
      throw new FileSystemError("AccessControlException", message, path);
    }
    return this.entries.child(parent, name);
  }

  existing(path: string): Entry {
    const { entry } = this.locate(path);
    if (!entry) throw notFound(path);
    return entry;
  }

  /** The entry found at `path`, if it is a file to which the user has the access. */
  file(path: string, entry: Entry | undefined, access: Access): Entry {
    if (!entry) throw notFound(path);
    if (entry.isDirectory)
      throw new FileSystemError("FileNotFoundException", `Path is not a file: ${path}`, path);
    this.check(entry, access);
    return entry;
  }

  children(folder: Entry, startAfter: string, limit: number): Entry[] {
    this.check(folder, "READ_EXECUTE");
    if (folder.id !== HOMES_ID) return this.entries.children(folder, startAfter, limit);
    return this.entries.children(folder, startAfter, -1).filter((home) => home.owner === this.user);
  }

  summarize(entry: Entry): ContentSummary {
    if (entry.owner === this.user) return this.entries.summarize(entry);
    const sum = { folderCount: 1, fileCount: 0, lengthBytes: 0, consumedBytes: 0 };
    for (const child of this.children(entry, "", -1)) {
      const part = this.summarize(child);
      for (const key of Object.keys(sum) as (keyof ContentSummary)[]) sum[key] += part[key];
    }
    return sum;
  }

  check(entry: Entry, access: Access): void {
    if (!isGranted(this.user, entry, access)) throw accessDenied(this.user, toStatus(entry), access);
  }

  checkOwner(entry: Entry): void {
    if (entry.owner !== this.user) throw notOwner(this.user, entry.path);
  }

  /** Checks the access to a folder of the user's own and all under it; to files too, if it is to read. */
  checkSubtree(folder: Entry, access: "ALL" | "READ_EXECUTE"): void {
    this.checkOwner(folder);
    if (this.entries.children(folder, "", 1).length === 0) return;
    this.check(folder, access);
    const fileBits = access === "ALL" ? 0 : ACCESS_BITS.READ;
    const closed = this.entries.findLacking(folder, ACCESS_BITS[access] << 6, fileBits << 6);
    if (closed) this.check(closed, closed.isDirectory ? access : "READ");
  }
}
