import { posix } from "node:path";
import type { DataFolder } from "@howdah/storage";
import type { ContentSummary } from "../file-system.ts";
import { checkNewName } from "../names.ts";
import { copyStamps, fileAttributes, folderAttributes } from "./edit.ts";
import { DATA_SETS_NAME, Entries, type Entry, SYSTEM_USER } from "./entries.ts";
import { LargeTree } from "./large-tree.ts";
import { Sharing } from "./sharing.ts";
import { UserView } from "./user-view.ts";

/** The folders under /data, which no user's file system can change. */
export class DataSets {
  private readonly entries: Entries;

  constructor(private readonly folder: DataFolder) {
    this.entries = new Entries(folder);
  }

  /**
   * Makes /data/NAME hold a folder's contents, or one file, as `user` reads them. It moves no bytes.
   * `commit` runs the step that makes it show, in a transaction that it may refuse.
   */
  async publish(
    user: string,
    path: string,
    name: string,
    commit: (work: () => void) => Promise<void>,
  ): Promise<void> {
    const { entries, folder } = this;
    checkNewName(`/${DATA_SETS_NAME}`, name);
    const view = new UserView(entries, user, new Sharing(folder, user));
    const found = view.existing(path);
    if (entries.isLarge(found)) {
      const tree = new LargeTree(folder, user, found.path);
      return tree.copy(SYSTEM_USER, (copy) => commit(() => this.giveName(copy, name)));
    }
    await commit(() => {
      const source = view.existing(path);
      if (source.isDirectory) view.checkSubtree(source, "copy");
      else view.check(source, "READ");
      // The source may lie in the data set that it replaces, so the copy is made under a name that none can have.
      const copy = entries.insert(this.madeTop(), ".new", folderAttributes(SYSTEM_USER));
      if (source.isDirectory) entries.copyContents(source, copy, copyStamps(SYSTEM_USER));
      else entries.insert(copy, posix.basename(path), fileAttributes(SYSTEM_USER, source, source.blockBytes));
      this.giveName(copy, name);
    });
  }

  summarize(name: string): ContentSummary {
    return this.entries.summarize(this.entries.child(this.top()!, name)!);
  }

  /** Call it in a transaction. */
  keepOnly(names: readonly string[]): void {
    const top = this.top();
    for (const entry of top ? this.entries.childFolders(top) : []) {
      if (!names.includes(posix.basename(entry.path))) this.entries.remove(entry);
    }
  }

  private giveName(copy: Entry, name: string): void {
    const top = this.madeTop();
    const old = this.entries.child(top, name);
    if (old) this.entries.remove(old);
    this.entries.move(copy, top, name);
  }

  private madeTop(): Entry {
    return this.top() ?? this.entries.insert(this.entries.root, DATA_SETS_NAME, folderAttributes(""));
  }

  /** Missing until something is published, so that a person learning alone never meets it. */
  private top(): Entry | undefined {
    return this.entries.child(this.entries.root, DATA_SETS_NAME);
  }
}
