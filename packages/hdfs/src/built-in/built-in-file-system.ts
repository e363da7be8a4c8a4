import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { BlobBase, DataFolder } from "@howdah/storage";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { ENTRIES_AT_ONCE } from "@howdah/storage/unnamed-trees";
import { pour } from "../copy-tree.ts";
import type {
  CommitOptions,
  ContentSummary,
  CreateOptions,
  FileReader,
  FileSystem,
  FileWriter,
  HdfsStatus,
  PinnedFiles,
  Quota,
  StagedFile,
  StagedOnDisk,
} from "../file-system.ts";
import { FileSystemError, notFound } from "../file-system-error.ts";
import { checkNotInside } from "../names.ts";
import { childPath, namesOf } from "../paths.ts";
import { announceChange } from "./changes.ts";
import { checkFree, Edit, fileAttributes, folderAttributes } from "./edit.ts";
import { Entries, type Entry, toStatus } from "./entries.ts";
import { LargeTree } from "./large-tree.ts";
import { PendingFile, PendingOnDisk } from "./pending-file.ts";
import { Sharing } from "./sharing.ts";
import { rethrowPlainly } from "./storage-errors.ts";
import {
  type Amount,
  DEFAULT_QUOTA,
  type QuotaLimits,
  revisionOf,
  summarizedAmount,
  Usage,
} from "./usage.ts";
import { UserView } from "./user-view.ts";

/** Entries read between two turns of the event loop. */
const LIST_PAGE = 2000;
const MAX_REPLICATION = 512;

/** HDFS in the data folder, as `user` sees it. Their home is made on first use. Cheap to call. */
export function builtInFileSystem(folder: DataFolder, user: string, limits?: QuotaLimits): FileSystem {
  return new BuiltInFileSystem(folder, user, limits);
}

/** Deletes what has lain under the user's folder `path` since before that time. Gives the number of files. */
export function expireFiles(
  folder: DataFolder,
  user: string,
  path: string,
  beforeMs: number,
): Promise<number> {
  return new BuiltInFileSystem(folder, user, DEFAULT_QUOTA).expire(path, beforeMs);
}

class BuiltInFileSystem implements FileSystem {
  readonly uri = "hdfs://localhost:9000";
  readonly workingDirectory: string;
  private readonly view: UserView;
  private readonly usage: Usage;

  constructor(
    private readonly folder: DataFolder,
    readonly user: string,
    limits: QuotaLimits | undefined,
  ) {
    if (/^\.{0,2}$|[/:]/.test(user)) throw new Error(`"${user}" cannot be the name of a home folder.`);
    this.workingDirectory = `/user/${user}`;
    const sharing = new Sharing(folder, user);
    this.view = new UserView(new Entries(folder), user, sharing);
    this.usage = new Usage(folder, user, limits ?? sharing.quota());
    if (!this.view.locate(this.workingDirectory).entry)
      folder.db.transaction(() => this.makeHome()).immediate();
  }

  async stat(path: string): Promise<HdfsStatus | undefined> {
    const { entry } = this.view.locate(path);
    return entry && toStatus(entry);
  }

  async list(path: string): Promise<HdfsStatus[]> {
    const all = await this.listPage(path, "", LIST_PAGE);
    for (let page = all.slice(); page.length === LIST_PAGE; all.push(...page)) {
      await setImmediate();
      page = await this.listPage(path, posix.basename(page.at(-1)!.path), LIST_PAGE);
    }
    return all;
  }

  async listPage(path: string, startAfter: string, limit: number): Promise<HdfsStatus[]> {
    const entry = this.view.existing(path);
    return (entry.isDirectory ? this.view.children(entry, startAfter, limit) : [entry]).map(toStatus);
  }

  async open(path: string): Promise<FileReader> {
    return this.read(this.view.file(path, this.view.locate(path).entry, "READ"));
  }

  async create(path: string, { overwrite, blockBytes }: CreateOptions = {}): Promise<FileWriter> {
    if (blockBytes !== undefined) checkRange("The block size", blockBytes, 1, Number.MAX_SAFE_INTEGER);
    const place = this.view.locate(path);
    checkFree(this.view, place, overwrite);
    const file = new PendingFile(this.folder.blobs, this.usage, !place.entry);
    return this.writer(file, (edit) => {
      edit.add(this.view.locate(path), fileAttributes(this.user, file.store(), blockBytes), overwrite);
    });
  }

  async append(path: string): Promise<FileWriter> {
    const findFile = (): Entry => this.view.file(path, this.view.locate(path).entry, "WRITE");
    const before = findFile();
    const base = before.blobId === null ? undefined : this.folder.blobs.baseOf(before.blobId);
    const file = new PendingFile(this.folder.blobs, this.usage, false);
    const writer = this.writer(file, (edit) => {
      const now = findFile();
      if (now.blobId !== before.blobId) {
        throw new FileSystemError(
          "IOException",
          `Failed to append to ${path}: it changed meanwhile. Try again.`,
          path,
        );
      }
      edit.rewrite(now, file.store(base));
    });
    // Blobs never change, so the new one shares the old one's base and copies the rest.
    await pour(this.read(before, base), writer);
    return writer;
  }

  async mkdirs(path: string): Promise<void> {
    if (!this.view.locate(path).entry?.isDirectory) await this.change((edit) => edit.mkdirs(path));
  }

  async delete(path: string, recursive: boolean): Promise<boolean> {
    const { entry } = this.view.locate(path);
    if (!entry) return false;
    const { folder, user } = this;
    const isLarge = recursive && entry.owner === user && this.view.entries.isLarge(entry);
    const survey = isLarge ? await new LargeTree(folder, user, entry.path).survey() : undefined;
    return this.change((edit) => {
      const isCurrent = survey && survey.revision === revisionOf(folder.sql, user);
      return edit.delete(path, recursive, isCurrent ? survey.amount : undefined);
    });
  }

  rename(from: string, to: string): Promise<void> {
    return this.change((edit) => edit.rename(from, to));
  }

  async copy(from: string, to: string, options: CreateOptions = {}): Promise<void> {
    const { view } = this;
    const { entry } = view.locate(from);
    if (!entry || !view.entries.isLarge(entry)) return this.change((edit) => edit.copy(from, to, options));
    checkFree(view, view.locate(to));
    checkNotInside(from, to);
    const held = { bytes: 0, entries: 0 };
    await new LargeTree(this.folder, this.user, entry.path)
      .copy(
        this.user,
        (copy) => this.change((edit) => edit.adopt(view.locate(to), copy, held), [{ held }]),
        (amount) => this.usage.reserve(held, amount),
      )
      .catch(rethrowPlainly)
      .finally(() => this.usage.release(held));
  }

  setPermission(path: string, permission: number): Promise<void> {
    return this.change(() => {
      checkRange("The permission", permission, 0, 0o1777);
      const entry = this.view.existing(path);
      this.view.checkOwner(entry);
      this.view.entries.set(entry, "permission", permission);
    });
  }

  setReplication(path: string, replication: number): Promise<void> {
    return this.change(() => {
      checkRange("The replication factor", replication, 1, MAX_REPLICATION);
      this.view.entries.set(
        this.view.file(path, this.view.locate(path).entry, "WRITE"),
        "replication",
        replication,
      );
    });
  }

  setModifiedTime(path: string, modifiedAtMs: number): Promise<void> {
    return this.change(() => {
      const entry = this.view.existing(path);
      this.view.check(entry, "WRITE");
      this.view.entries.set(entry, "modified_at_ms", Math.floor(modifiedAtMs));
    });
  }

  async summarize(path: string): Promise<ContentSummary> {
    return this.view.summarize(this.view.existing(path));
  }

  async quota(): Promise<Quota> {
    return this.usage.quota();
  }

  async pin(paths: readonly string[]): Promise<PinnedFiles> {
    const files = new Map<string, Entry>();
    const unpin = this.folder.db
      .transaction(() => {
        const locate = this.view.locator();
        for (const path of paths) files.set(path, this.view.file(path, locate(path).entry, "READ"));
        return this.folder.blobs.pin([...files.values()].flatMap((file) => file.blobId ?? []));
      })
      .immediate();
    return {
      blobIds: new Map([...files].map(([path, file]) => [path, file.blobId])),
      open: async (path) => this.read(this.view.file(path, files.get(path), "READ")),
      release: async () => {
        unpin();
        this.folder.tidySoon();
      },
    };
  }

  async stage(): Promise<StagedFile> {
    return new PendingFile(this.folder.blobs, this.usage, true);
  }

  stageOnDisk(): Promise<StagedOnDisk> {
    return PendingOnDisk.create(this.folder.blobs, this.usage);
  }

  async commitFolder(
    path: string,
    files: ReadonlyMap<string, StagedFile>,
    options: CommitOptions = {},
  ): Promise<void> {
    const staged = files as ReadonlyMap<string, PendingFile>;
    await this.change(
      (edit) => {
        if (options.replace) edit.delete(path, true);
        edit.add(this.view.locate(path), folderAttributes(this.user));
        const locate = this.view.locator();
        for (const [name, file] of staged)
          edit.add(locate(childPath(path, name)), fileAttributes(this.user, file.store()));
      },
      [...staged.values()],
    );
    await Promise.all([...staged.values()].map((file) => file.discard()));
  }

  async expire(path: string, beforeMs: number): Promise<number> {
    const { folder, user } = this;
    const { entries } = this.view;
    const findOld = (): Iterator<Entry> => {
      // From the root, whatever modes the user has set on the way.
      const top = namesOf(path).reduce<Entry | undefined>(
        (parent, name) => parent && entries.child(parent, name),
        entries.root,
      );
      return top ? entries.lyingSince(top, beforeMs) : [].values();
    };
    let revision = revisionOf(folder.sql, user);
    let old = findOld();
    let next = old.next();
    let fileCount = 0;
    const removeSome = (edit: Edit): void => {
      // The user may have taken something back since the last slice.
      if (revision !== revisionOf(folder.sql, user)) {
        old = findOld();
        next = old.next();
      }
      for (; !next.done && -edit.growth.entries < ENTRIES_AT_ONCE; next = old.next()) {
        const summary = entries.summarize(next.value);
        fileCount += summary.fileCount;
        edit.remove(next.value, summarizedAmount(summary));
      }
      // This slice is a change too.
      revision = revisionOf(folder.sql, user) + 1;
    };
    while (!next.done) await this.change(removeSome);
    return fileCount;
  }

  private makeHome(): void {
    const { entry, ancestor } = this.view.locate(this.workingDirectory);
    if (entry) return;
    this.view.entries.insert(ancestor, this.user, { ...folderAttributes(this.user), permission: 0o700 });
    this.folder.sql("INSERT INTO hdfs_usage (owner) VALUES (?)").run(this.user);
  }

  private read(file: Entry, after?: BlobBase): FileReader {
    if (file.blobId === null) return new MemoryReader(new Uint8Array());
    try {
      const reader = this.folder.blobs.open(file.blobId, after);
      if (!reader) throw notFound(file.path);
      return reader;
    } catch (error) {
      return rethrowPlainly(error);
    }
  }

  private writer(file: PendingFile, giveName: (edit: Edit) => void): FileWriter {
    return {
      write: (chunks) => file.write(chunks),
      discard: () => file.discard(),
      commit: async () => {
        try {
          await file.finish();
          await this.change(giveName, [file]);
        } finally {
          await file.discard();
        }
      },
    };
  }

  /** One durable transaction, which takes over the quota that `files` hold. */
  private async change<T>(work: (edit: Edit) => T, files: readonly { held: Amount }[] = []): Promise<T> {
    const edit = new Edit(this.view);
    const result = await this.folder
      .commit(() => {
        const value = work(edit);
        this.usage.charge(
          edit.growth,
          files.map((file) => file.held),
        );
        return value;
      })
      .catch(rethrowPlainly);
    if (edit.hasRemoved) this.folder.tidySoon();
    announceChange(this.folder, this.user);
    return result;
  }
}

function checkRange(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new FileSystemError(
    "IOException",
    `${what} is ${value}, but must be a whole number from ${least} to ${most}.`,
  );
}
