import { posix } from "node:path";
import type { DataFolder } from "@howdah/storage";
import type { ContentSummary } from "../file-system.ts";
import { checkNewName } from "../names.ts";
import { copyStamps, fileAttributes, folderAttributes } from "./edit.ts";
import { DATA_SETS_NAME, Entries, type Entry, SYSTEM_USER } from "./entries.ts";
import { Sharing } from "./sharing.ts";
import { UserView } from "./user-view.ts";

/** The folders under /data, which no user's file system can change. Change them inside a transaction. */
export class DataSets {
  private readonly entries: Entries;

  constructor(private readonly folder: DataFolder) {
    this.entries = new Entries(folder);
  }

  /** Makes /data/NAME hold a folder's contents, or one file, as `user` reads them. It moves no bytes. */
  publish(user: string, path: string, name: string): void {
    const { entries } = this;
    const view = new UserView(entries, user, new Sharing(this.folder, user));
    const source = view.existing(path);
    if (source.isDirectory) view.checkSubtree(source, "copy");
    else view.check(source, "READ");
    const top = this.top() ?? entries.insert(entries.root, DATA_SETS_NAME, folderAttributes(""));
    checkNewName(top.path, name);
    // The source may lie in the data set that it replaces, so the copy is made under a name that none can have.
    const copy = entries.insert(top, ".new", folderAttributes(SYSTEM_USER));
    if (source.isDirectory) entries.copyContents(source, copy, copyStamps(SYSTEM_USER));
    else entries.insert(copy, posix.basename(path), fileAttributes(SYSTEM_USER, source, source.blockBytes));
    const old = entries.child(top, name);
    if (old) entries.remove(old);
    entries.move(copy, top, name);
  }

  summarize(name: string): ContentSummary {
    return this.entries.summarize(this.entries.child(this.top()!, name)!);
  }

  keepOnly(names: readonly string[]): void {
    const top = this.top();
    for (const entry of top ? this.entries.childFolders(top) : []) {
      if (!names.includes(posix.basename(entry.path))) this.entries.remove(entry);
    }
  }

  /** Missing until something is published, so that a person learning alone never meets it. */
  private top(): Entry | undefined {
    return this.entries.child(this.entries.root, DATA_SETS_NAME);
  }
}
