import { posix } from "node:path";
import { copyFile, copyTree } from "../copy-tree.ts";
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
} from "../file-system.ts";
import { notFound } from "../file-system-error.ts";
import { checkNotInside } from "../names.ts";
import { compareNames } from "../paths.ts";
import { WorkPool } from "../work-pool.ts";
import { commitFolder } from "./commit-folder.ts";
import type { Home } from "./home.ts";
import { PendingUpload } from "./pending-upload.ts";
import { checkFree, existing, existingFile, moveIn } from "./places.ts";
import { type Reach, WHOLE_REACH } from "./reach.ts";
import { hasName, refusalOf } from "./refusals.ts";
import { RemoteReader } from "./remote-reader.ts";
import type { RemoteStatus, WebHdfs } from "./web-hdfs.ts";

/** A real cluster's HDFS, as one user sees it. */
export class WebHdfsFileSystem implements FileSystem {
  readonly user: string;
  readonly uri: string;
  readonly workingDirectory: string;
  readonly isCluster = true;
  private readonly remote: WebHdfs;

  constructor(
    private readonly home: Home,
    private readonly reach: Reach,
    private readonly onChange: () => void = () => {},
  ) {
    this.remote = home.remote;
    this.user = home.remote.user;
    this.uri = home.remote.client.settings.hdfsUri;
    this.workingDirectory = home.path;
  }

  async stat(path: string): Promise<HdfsStatus | undefined> {
    return this.remote.stat(await this.toRead(path));
  }

  async list(path: string): Promise<HdfsStatus[]> {
    const entries = await this.listPage(path, "", Number.POSITIVE_INFINITY);
    return entries.sort((left, right) => compareNames(left.path, right.path));
  }

  async listPage(path: string, startAfter: string, limit: number): Promise<HdfsStatus[]> {
    const folder = await this.toRead(path);
    const found: HdfsStatus[] = [];
    for await (const entry of this.remote.entries(folder, startAfter)) {
      if (!this.reach.isHidden(entry.path) && found.push(entry) >= limit) break;
    }
    return found;
  }

  async open(path: string): Promise<FileReader> {
    return new RemoteReader(this.remote, await this.readableFile(path));
  }

  async create(path: string, { overwrite, blockBytes }: CreateOptions = {}): Promise<FileWriter> {
    const target = await this.toChange(path);
    await checkFree(this.remote, target, overwrite);
    const upload = new PendingUpload(this.home, target, blockBytes);
    return this.writer(upload, async (pending) => {
      await moveIn(this.remote, pending, target, overwrite);
      upload.release();
    });
  }

  async append(path: string): Promise<FileWriter> {
    const file = await existingFile(this.remote, await this.toChange(path), "WRITE");
    // HDFS cannot take an append back, so it starts only when all of it is on the cluster.
    return this.writer(new PendingUpload(this.home, file.path), async (pending) => {
      const addition = new RemoteReader(this.remote, await existing(this.remote, pending));
      await (await this.remote.append(file.inodePath)).send(addition.stream());
    });
  }

  async mkdirs(path: string): Promise<void> {
    if ((await this.stat(path))?.isDirectory) return;
    await this.change(path, (target) => this.remote.mkdirs(target));
  }

  delete(path: string, recursive: boolean): Promise<boolean> {
    return this.change(path, async (target) => {
      const wasThere = (await this.remote.stat(target)) !== undefined;
      const isDeleted = await this.remote.delete(target, recursive).catch((error) => {
        if (hasName(error, "ParentNotDirectoryException")) return false;
        throw error;
      });
      return isDeleted || wasThere;
    });
  }

  async rename(from: string, to: string): Promise<void> {
    const source = await existing(this.remote, await this.toChange(from));
    await this.change(to, async (target) => {
      const hasParent = await checkFree(this.remote, target);
      checkNotInside(source.path, target);
      if (!hasParent) await existing(this.remote, posix.dirname(target));
      await this.remote.rename(source.path, target);
    });
  }

  /** WebHDFS has no copy of its own, so the bytes pass through this process. */
  async copy(from: string, to: string, options: CreateOptions = {}): Promise<void> {
    const source = await existing(this.remote, await this.toRead(from));
    if (!source.isDirectory)
      return copyFile(this, from, this, to, {
        ...options,
        blockBytes: options.blockBytes ?? source.blockBytes,
      });
    await this.change(to, async (target) => {
      await checkFree(this.remote, target);
      checkNotInside(source.path, target);
      const pending = await this.home.newPendingPath();
      try {
        await copyTree(this, source.path, new WebHdfsFileSystem(this.home, WHOLE_REACH), pending);
        await moveIn(this.remote, pending, target);
      } catch (error) {
        await this.remote.delete(pending, true);
        throw error;
      }
    });
  }

  setPermission(path: string, permission: number): Promise<void> {
    return this.set(path, "SETPERMISSION", { permission: permission.toString(8) });
  }

  setReplication(path: string, replication: number): Promise<void> {
    return this.set(path, "SETREPLICATION", { replication });
  }

  setModifiedTime(path: string, modifiedAtMs: number): Promise<void> {
    return this.set(path, "SETTIMES", { modificationtime: Math.floor(modifiedAtMs) });
  }

  async summarize(path: string): Promise<ContentSummary> {
    const target = await this.toRead(path);
    const hidden = target === this.workingDirectory ? this.reach.hiddenInHome : [];
    const sum = { folderCount: 0, fileCount: 0, lengthBytes: 0, consumedBytes: 0 };
    for (const part of [target, ...hidden]) {
      if (part !== target && !(await this.remote.stat(part))) continue;
      const sign = part === target ? 1 : -1;
      const { directoryCount, fileCount, length, spaceConsumed } = await this.remote.summarize(part);
      sum.folderCount += sign * directoryCount;
      sum.fileCount += sign * fileCount;
      sum.lengthBytes += sign * length;
      sum.consumedBytes += sign * spaceConsumed;
    }
    return sum;
  }

  /** The quotas that the cluster has set on the home. Its bytes count every replica. */
  async quota(): Promise<Quota> {
    const summary = await this.remote.summarize(await this.toRead(this.workingDirectory));
    const limit = (quota: number): number => (quota < 0 ? Number.POSITIVE_INFINITY : quota);
    return {
      usedBytes: summary.spaceConsumed,
      maxBytes: limit(summary.spaceQuota),
      usedEntries: summary.directoryCount + summary.fileCount,
      maxEntries: limit(summary.quota),
    };
  }

  async pin(paths: readonly string[]): Promise<PinnedFiles> {
    const files = new Map<string, RemoteStatus>();
    const pool = new WorkPool();
    for (const path of paths) pool.add(0, async () => void files.set(path, await this.readableFile(path)));
    await pool.finished();
    return {
      open: async (path) => {
        const file = files.get(path);
        if (!file) throw notFound(path);
        return new RemoteReader(this.remote, file);
      },
      release: async () => {},
    };
  }

  async stage(): Promise<StagedFile> {
    return new PendingUpload(this.home, this.workingDirectory);
  }

  commitFolder(
    path: string,
    files: ReadonlyMap<string, StagedFile>,
    options: CommitOptions = {},
  ): Promise<void> {
    const uploads = files as ReadonlyMap<string, PendingUpload>;
    return this.change(path, async (target) => {
      const gathered = await this.home.newPendingPath();
      await commitFolder(this.remote, { gathered, path: target }, uploads, options);
    });
  }

  private async toRead(path: string): Promise<string> {
    const allowed = this.reach.toRead(path);
    await this.home.prepare();
    return allowed;
  }

  private toChange(path: string): Promise<string> {
    return this.toRead(this.reach.toChange(path));
  }

  private async readableFile(path: string): Promise<RemoteStatus> {
    return existingFile(this.remote, await this.toRead(path), "READ");
  }

  private async change<T>(path: string, work: (target: string) => Promise<T>): Promise<T> {
    const result = await work(await this.toChange(path));
    this.onChange();
    return result;
  }

  private set(path: string, op: string, query: Record<string, string | number>): Promise<void> {
    return this.change(path, async (target) => {
      // HDFS only answers false for the replication of what is missing, or of a folder.
      if (!(await this.remote.act("PUT", op, target, query)))
        await existingFile(this.remote, target, "WRITE");
    });
  }

  private writer(upload: PendingUpload, giveName: (pending: string) => Promise<void>): FileWriter {
    return {
      write: (chunks) => upload.write(chunks),
      discard: () => upload.discard(),
      commit: async () => {
        try {
          await upload.finish();
          await giveName(upload.path!);
          this.onChange();
        } catch (error) {
          throw refusalOf(error, upload.name);
        } finally {
          await upload.discard();
        }
      },
    };
  }
}
