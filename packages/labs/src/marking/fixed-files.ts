import { posix } from "node:path";
import type { FileReader, FileStatus, FileTree, PinnedFiles } from "@howdah/hdfs/file-system";
import { FileSystemError, notFound } from "@howdah/hdfs/file-system-error";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import type { FileSet } from "../format/file-set.ts";

/** Files in memory, for an overlay to lie on. Nothing else exists in it. */
export class FixedFiles implements FileTree {
  /** The same for everyone, since an answer may hold a path. */
  readonly user = "student";
  readonly uri = "hdfs://localhost:9000";
  private readonly contents = new Map<string, Uint8Array>();
  private readonly folders = new Map<string, Set<string>>([["/", new Set()]]);

  constructor(
    readonly workingDirectory: string,
    files: FileSet,
    emptyFolders: readonly string[] = [],
  ) {
    for (const name of [".", ...emptyFolders]) this.addFolder(posix.join(workingDirectory, name));
    for (const [name, bytes] of files) {
      const path = posix.join(workingDirectory, name);
      this.contents.set(path, bytes);
      this.addFolder(posix.dirname(path)).add(path);
    }
  }

  async stat(path: string): Promise<FileStatus | undefined> {
    return this.folders.has(path) || this.contents.has(path) ? this.statusOf(path) : undefined;
  }

  async list(path: string): Promise<FileStatus[]> {
    return [...(this.folders.get(path) ?? [])].map((child) => this.statusOf(child));
  }

  async open(path: string): Promise<FileReader> {
    const bytes = this.contents.get(path);
    if (!bytes) throw notFound(path);
    return new MemoryReader(bytes);
  }

  async pin(): Promise<PinnedFiles> {
    return { open: (path) => this.open(path), release: async () => {} };
  }

  readonly create = refuseChange;
  readonly mkdirs = refuseChange;
  readonly delete = refuseChange;

  private statusOf(path: string): FileStatus {
    const bytes = this.contents.get(path);
    return { path, isDirectory: !bytes, lengthBytes: bytes?.length ?? 0, modifiedAtMs: 0 };
  }

  private addFolder(path: string): Set<string> {
    if (!this.folders.has(path)) {
      this.folders.set(path, new Set());
      this.addFolder(posix.dirname(path)).add(path);
    }
    return this.folders.get(path)!;
  }
}

async function refuseChange(path: string): Promise<never> {
  throw new FileSystemError("AccessControlException", `${path} cannot be changed`, path);
}
