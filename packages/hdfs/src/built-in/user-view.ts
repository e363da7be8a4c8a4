import { posix } from "node:path";
import { ENTRIES_AT_ONCE } from "@howdah/storage/unnamed-trees";
import { ACCESS_BITS, type Access, accessDenied, isGranted, notOwner } from "../access.ts";
import type { ContentSummary } from "../file-system.ts";
import { FileSystemError, notAFile, notAFolder, notFound } from "../file-system-error.ts";
import { validNames } from "../names.ts";
import { childPath } from "../paths.ts";
import { DATA_SETS_NAME, type Entries, type Entry, HOMES_ID, toStatus } from "./entries.ts";
import type { Sharing } from "./sharing.ts";

const DATA_SETS_PATH = `/${DATA_SETS_NAME}`;

/** The access that work on a whole tree needs to each folder that is not empty, and to each file. */
const TREE_ACCESS = {
  delete: { folder: "ALL", file: undefined },
  copy: { folder: "READ_EXECUTE", file: "READ" },
} as const;

export type TreeWork = keyof typeof TREE_ACCESS;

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

/**
 * Reads the namespace with one user's rights. Modes count only on their own files. Of the rest they may read
 * their students' homes and their classes' data sets, and change nothing.
 */
export class UserView {
  constructor(
    readonly entries: Entries,
    readonly user: string,
    private readonly sharing: Sharing,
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
    if (parent.id === HOMES_ID && !this.isShown(parent, name)) {
      const path = childPath(parent.path, name);
      const message = `Permission denied: user=${this.user}, access=EXECUTE, inode="${path}": a home folder is private`;
      throw new FileSystemError("AccessControlException", message, path);
    }
    return this.isShown(parent, name) ? this.entries.child(parent, name) : undefined;
  }

  private isShown(parent: Entry, name: string): boolean {
    if (parent.id === HOMES_ID) return name === this.user || this.sharing.mayReadHomeOf(name);
    return parent.path !== DATA_SETS_PATH || this.sharing.mayReadDataSet(name);
  }

  existing(path: string): Entry {
    const { entry } = this.locate(path);
    if (!entry) throw notFound(path);
    return entry;
  }

  /** The entry found at `path`, if it is a file to which the user has the access. */
  file(path: string, entry: Entry | undefined, access: Access): Entry {
    if (!entry) throw notFound(path);
    if (entry.isDirectory) throw notAFile(path);
    this.check(entry, access);
    return entry;
  }

  children(folder: Entry, startAfter: string, limit: number): Entry[] {
    this.check(folder, "READ_EXECUTE");
    if (folder.owner !== "") return this.entries.children(folder, startAfter, limit);
    return this.entries
      .children(folder, startAfter, -1)
      .filter(({ path }) => this.isShown(folder, posix.basename(path)))
      .slice(0, limit < 0 ? undefined : limit);
  }

  summarize(entry: Entry): ContentSummary {
    if (entry.owner !== "") return this.entries.summarize(entry);
    const sum = { folderCount: 1, fileCount: 0, lengthBytes: 0, consumedBytes: 0 };
    for (const child of this.children(entry, "", -1)) {
      const part = this.summarize(child);
      for (const key of Object.keys(sum) as (keyof ContentSummary)[]) sum[key] += part[key];
    }
    return sum;
  }

  check(entry: Entry, access: Access): void {
    const isOthersToChange = entry.owner !== this.user && (ACCESS_BITS[access] & ACCESS_BITS.WRITE) !== 0;
    if (isOthersToChange || !isGranted(this.user, entry, access))
      throw accessDenied(this.user, toStatus(entry), access);
  }

  checkOwner(entry: Entry): void {
    if (entry.owner !== this.user) throw notOwner(this.user, entry.path);
  }

  /** Gives all that lies under a folder, a page at a time and parents first, and checks the access to it. */
  *walk(top: Entry, work: TreeWork): Generator<Entry[]> {
    this.checkTop(top, work);
    const access = TREE_ACCESS[work];
    const folders = [top];
    for (const folder of folders) {
      for (let after: string | undefined = ""; after !== undefined; ) {
        const page: Entry[] = this.entries.children(folder, after, ENTRIES_AT_ONCE);
        if (page.length > 0) this.check(folder, access.folder);
        for (const entry of page) {
          if (entry.isDirectory) folders.push(entry);
          else if (access.file) this.check(entry, access.file);
        }
        after = page.length === ENTRIES_AT_ONCE ? posix.basename(page.at(-1)!.path) : undefined;
        yield page;
      }
    }
  }

  /** Refuses as `walk` does, but spares the walk where no mode could stand in its way. */
  checkSubtree(top: Entry, work: TreeWork): void {
    this.checkTop(top, work);
    const { folder, file } = TREE_ACCESS[work];
    const [folderBits, fileBits] = [ACCESS_BITS[folder] << 6, file ? ACCESS_BITS[file] << 6 : 0];
    if (top.owner === this.user && this.entries.hasModeLacking(top, folderBits, fileBits))
      for (const _page of this.walk(top, work));
  }

  private checkTop(top: Entry, work: TreeWork): void {
    // A folder with no owner holds what the user may not see.
    if (work === "delete" || top.owner === "") this.checkOwner(top);
    if (!top.isDirectory) throw notAFolder(top.path);
  }
}
