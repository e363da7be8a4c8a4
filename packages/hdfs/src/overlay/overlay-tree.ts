import { posix } from "node:path";
import { type Access, accessDenied, isGranted } from "../access.ts";
import { fileAttributes, folderAttributes } from "../built-in/edit.ts";
import type { FileStatus, FileTree, HdfsStatus } from "../file-system.ts";
import { FileSystemError, notAFile, notFound } from "../file-system-error.ts";
import { childPath, compareNames } from "../paths.ts";
import type { ScratchFile } from "./scratch-store.ts";

type Attributes = Omit<HdfsStatus, "path">;

/** A file or folder of the overlay. It does not know its own name, so a rename moves one reference. */
export interface OverlayNode {
  attributes: Attributes;
  /** Where its contents, or the entries not yet in `children`, are in the tree underneath. */
  basePath?: string | undefined;
  written?: ScratchFile | undefined;
  /** Undefined marks a name that is known to be free. */
  readonly children: Map<string, OverlayNode | undefined>;
  isListed?: boolean;
  /** A tree may hide a folder and still allow paths under it. This is what it said of the folder. */
  readonly refusal?: FileSystemError;
}

export interface Located {
  readonly path: string;
  readonly node: OverlayNode;
}

/** How far a path leads. */
export interface Place {
  readonly path: string;
  readonly node: OverlayNode | undefined;
  /** The last entry on the way there, which is a file if that is why the way ends. */
  readonly ancestor: Located;
  /** The names from `ancestor` down to the path. */
  readonly rest: readonly string[];
}

export function statusOf({ path, node }: Located): HdfsStatus {
  return { ...node.attributes, path };
}

/** The overlay's names. Each entry of the tree underneath is looked at once, when it is first needed. */
export class OverlayTree {
  private root: OverlayNode | undefined;

  constructor(
    private readonly base: FileTree,
    readonly user: string,
    private readonly namesOf: (path: string) => string[],
  ) {}

  newNode(isDirectory: boolean, given: Partial<Attributes> = {}): OverlayNode {
    const { blobId: _, ...usual } = isDirectory
      ? folderAttributes(this.user)
      : fileAttributes(this.user, { blobId: null, lengthBytes: 0 });
    return { attributes: { group: "supergroup", ...usual, ...given }, children: new Map() };
  }

  async locate(path: string): Promise<Place> {
    const names = this.namesOf(path);
    if (!this.root) {
      const root = await this.fromBase("/");
      this.root ??= root!;
    }
    let ancestor: Located = { path: "/", node: this.root };
    let node: OverlayNode | undefined = this.root;
    let depth = 0;
    for (; depth < names.length; depth++) {
      node = await this.child(ancestor, names[depth]!);
      if (!node || depth === names.length - 1) break;
      ancestor = { path: childPath(ancestor.path, names[depth]!), node };
    }
    if (node?.refusal) throw node.refusal;
    return { path, node, ancestor, rest: names.slice(depth) };
  }

  async existing(path: string): Promise<Located> {
    const { node } = await this.locate(path);
    if (!node) throw notFound(path);
    return { path, node };
  }

  async file(path: string, access: Access): Promise<Located> {
    const file = await this.existing(path);
    if (file.node.attributes.isDirectory) throw notAFile(path);
    this.check(file, access);
    return file;
  }

  /** In the byte order of their names. */
  async children(folder: Located): Promise<Located[]> {
    const { path, node } = folder;
    this.check(folder, "READ_EXECUTE");
    if (node.basePath !== undefined && !node.isListed) {
      for (const status of await this.base.list(node.basePath)) {
        const name = posix.basename(status.path);
        if (!node.children.has(name)) node.children.set(name, this.nodeOf(status));
      }
      node.isListed = true;
    }
    return [...node.children]
      .sort(([left], [right]) => compareNames(left, right))
      .flatMap(([name, child]) =>
        child && !child.refusal ? { path: childPath(path, name), node: child } : [],
      );
  }

  /** The entry and all under it, parents first. */
  async subtree(top: Located): Promise<Located[]> {
    const all = [top];
    for (const entry of all) {
      if (entry.node.attributes.isDirectory) for (const child of await this.children(entry)) all.push(child);
    }
    return all;
  }

  check(entry: Located, access: Access): void {
    if (!isGranted(this.user, entry.node.attributes, access))
      throw accessDenied(this.user, statusOf(entry), access);
  }

  private async child(parent: Located, name: string): Promise<OverlayNode | undefined> {
    const { attributes, basePath, children } = parent.node;
    if (!attributes.isDirectory) return undefined;
    this.check(parent, "EXECUTE");
    if (basePath !== undefined && !children.has(name)) {
      const found = await this.fromBase(childPath(basePath, name));
      if (!children.has(name)) children.set(name, found);
    }
    return children.get(name);
  }

  private async fromBase(basePath: string): Promise<OverlayNode | undefined> {
    try {
      const status = await this.base.stat(basePath);
      return status && this.nodeOf(status);
    } catch (refusal) {
      if (!(refusal instanceof FileSystemError) || refusal.name !== "AccessControlException") throw refusal;
      return { ...this.newNode(true), basePath, refusal };
    }
  }

  private nodeOf({ path, ...attributes }: FileStatus): OverlayNode {
    return { ...this.newNode(attributes.isDirectory, attributes), basePath: path };
  }
}
