import { posix } from "node:path";
import type { CreateOptions } from "../file-system.ts";
import { alreadyExists, notAFolder, notEmpty, notFound } from "../file-system-error.ts";
import { checkNewName, checkNotInside } from "../names.ts";
import { childPath, namesOf } from "../paths.ts";
import type { Located, OverlayNode, OverlayTree, Place } from "./overlay-tree.ts";
import type { ScratchStore } from "./scratch-store.ts";

/** Changes to an overlay's names. Each checks everything before it changes anything. One at a time. */
export class OverlayEdits {
  constructor(
    private readonly tree: OverlayTree,
    private readonly store: ScratchStore,
  ) {}

  /** The place, if the user may put something new there. With `overwrite`, a file may be in the way. */
  async freePlace(path: string, overwrite = false): Promise<Place> {
    const place = await this.tree.locate(path);
    const { node, ancestor, rest } = place;
    if (node && (node.attributes.isDirectory || !overwrite))
      throw alreadyExists(path, node.attributes.isDirectory);
    if (!ancestor.node.attributes.isDirectory) throw notAFolder(ancestor.path);
    this.tree.check(ancestor, "WRITE");
    if (node) this.tree.check({ path, node }, "WRITE");
    for (const name of rest) checkNewName(ancestor.path, name);
    return place;
  }

  /** Names `node`, and makes the folders that it lacks. */
  put({ ancestor, rest }: Pick<Place, "ancestor" | "rest">, node: OverlayNode | undefined): void {
    let parent = ancestor.node;
    for (const name of rest.slice(0, -1)) {
      const folder = parent.children.get(name) ?? this.newFolder();
      if (!folder.attributes.isDirectory) throw notAFolder(childPath(ancestor.path, name));
      parent.children.set(name, folder);
      parent = folder;
    }
    parent.children.set(rest.at(-1)!, node);
    ancestor.node.attributes = { ...ancestor.node.attributes, modifiedAtMs: Date.now() };
  }

  async mkdirs(path: string): Promise<void> {
    if ((await this.tree.locate(path)).node?.attributes.isDirectory) return;
    this.put(await this.freePlace(path), this.newFolder());
  }

  async delete(path: string, recursive: boolean): Promise<boolean> {
    const place = await this.removablePlace(path, recursive);
    if (place) this.put(place, undefined);
    return place !== undefined;
  }

  async rename(from: string, to: string): Promise<void> {
    const source = await this.tree.locate(from);
    if (!source.node) throw notFound(from);
    this.tree.check(source.ancestor, "WRITE");
    const target = await this.freePlace(to);
    checkNotInside(from, to);
    if (target.rest.length > 1) throw notFound(posix.dirname(to));
    this.put(source, undefined);
    this.put(target, source.node);
  }

  async copy(from: string, to: string, options: CreateOptions): Promise<void> {
    const source = await this.tree.existing(from);
    const { isDirectory } = source.node.attributes;
    const target = await this.freePlace(to, !isDirectory && options.overwrite);
    if (isDirectory) checkNotInside(from, to);
    this.put(target, await this.copyOf(source, isDirectory ? undefined : options.blockBytes));
  }

  async putFolder(path: string, files: ReadonlyMap<string, OverlayNode>, replace = false): Promise<void> {
    const place = (replace && (await this.removablePlace(path, true))) || (await this.freePlace(path));
    const ancestor = { path, node: this.newFolder() };
    for (const [name, file] of files) this.put({ ancestor, rest: namesOf(name) }, file);
    this.put(place, ancestor.node);
  }

  private async removablePlace(path: string, recursive: boolean): Promise<Place | undefined> {
    const place = await this.tree.locate(path);
    if (!place.node) return undefined;
    this.tree.check(place.ancestor, "WRITE");
    const entries = await this.tree.subtree({ path, node: place.node });
    if (!recursive && entries.length > 1) throw notEmpty(path);
    for (const entry of entries.length > 1 ? entries : []) {
      if (entry.node.attributes.isDirectory) this.tree.check(entry, "ALL");
    }
    return place;
  }

  private async copyOf(source: Located, blockBytes?: number): Promise<OverlayNode> {
    const { attributes, basePath, written } = source.node;
    if (attributes.isDirectory) {
      const copy = this.newFolder();
      for (const child of await this.tree.children(source))
        copy.children.set(posix.basename(child.path), await this.copyOf(child));
      return copy;
    }
    this.tree.check(source, "READ");
    this.store.charge({ bytes: 0, entries: 1 });
    const sizes = { lengthBytes: attributes.lengthBytes, blockBytes: blockBytes ?? attributes.blockBytes };
    return { ...this.tree.newNode(false, sizes), basePath, written };
  }

  private newFolder(): OverlayNode {
    this.store.charge({ bytes: 0, entries: 1 });
    return this.tree.newNode(true);
  }
}
