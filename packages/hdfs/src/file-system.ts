import type { Readable } from "node:stream";

// Paths given to these interfaces are absolute and normalised. Failures are FileSystemErrors.

export interface FileStatus {
  readonly path: string;
  readonly isDirectory: boolean;
  /** 0 for a folder. */
  readonly lengthBytes: number;
  readonly modifiedAtMs: number;
}

export interface HdfsStatus extends FileStatus {
  readonly owner: string;
  readonly group: string;
  /** Mode bits, such as 0o644. */
  readonly permission: number;
  readonly replication: number;
  readonly blockBytes: number;
}

/** A file's contents as they were when it was opened, whatever happens to its name afterwards. */
export interface FileReader {
  readonly lengthBytes: number;
  /** A file on this machine that has just these contents, if there is one. */
  readonly diskPath?: string;
  /** Fills `target` from `position`, short only at the end of the file. Gives the bytes read. */
  read(target: Uint8Array, position: number): Promise<number>;
  /** The bytes from `start` up to, not including, `end`. */
  stream(start?: number, end?: number): Readable;
  close(): Promise<void>;
}

export interface ByteSink {
  /** Appends the chunks, which may be reused once this settles. One call at a time. */
  write(chunks: readonly Uint8Array[]): Promise<void>;
  /** Throws away what was written. Safe to call twice, and does nothing after a commit. */
  discard(): Promise<void>;
}

/** Nothing shows under the file's name until `commit`. */
export interface FileWriter extends ByteSink {
  commit(): Promise<void>;
}

export interface CreateOptions {
  readonly overwrite?: boolean;
  readonly blockBytes?: number;
}

/** What HDFS, a project's files and the local disk have in common. */
export interface FileTree<Status extends FileStatus = FileStatus> {
  /** Where relative paths start. */
  readonly workingDirectory: string;
  stat(path: string): Promise<Status | undefined>;
  /** A folder's entries, in the byte order of their names. */
  list(path: string): Promise<Status[]>;
  open(path: string): Promise<FileReader>;
  /** Missing parent folders are made on commit. */
  create(path: string, options?: CreateOptions): Promise<FileWriter>;
  mkdirs(path: string): Promise<void>;
  /** False if nothing was there. */
  delete(path: string, recursive: boolean): Promise<boolean>;
  setModifiedTime?(path: string, modifiedAtMs: number): Promise<void>;
}

export interface AppendableTree<Status extends FileStatus = FileStatus> extends FileTree<Status> {
  /** Adds to the end of a file that exists, as that is on commit. */
  append(path: string): Promise<FileWriter>;
}

/** Contents with no name yet: an attempt's output, before its job commits. */
export interface StagedFile extends ByteSink {
  /** Ends the writing, and releases the file handle. */
  finish(): Promise<void>;
}

/** A staged file that another process fills, in place of `write`. */
export interface StagedOnDisk extends StagedFile {
  readonly diskPath: string;
  /** From here on it counts as one of the user's files. */
  begin(): void;
  /** Counts what has been added, and refuses as `write` would. */
  grow(addedBytes: number): Promise<void>;
}

export interface CommitOptions {
  /** Replace the folder if it exists, in the same step. */
  readonly replace?: boolean;
  /** On a cluster a commit takes several steps, each safe to do twice. This may repeat one that fails. */
  readonly insist?: (<Result>(step: () => Promise<Result>) => Promise<Result>) | undefined;
}

/** Files that stay readable, as they were, until `release`. Holds no file handle. */
export interface PinnedFiles {
  /** By path, where the files are in the data folder. An empty file has no blob. */
  readonly blobIds?: ReadonlyMap<string, number | null>;
  open(path: string): Promise<FileReader>;
  release(): Promise<void>;
}

export interface ContentSummary {
  readonly folderCount: number;
  readonly fileCount: number;
  readonly lengthBytes: number;
  /** Length times replication. */
  readonly consumedBytes: number;
}

/** A maximum is infinite where none is set. */
export interface Quota {
  readonly usedBytes: number;
  readonly maxBytes: number;
  readonly usedEntries: number;
  readonly maxEntries: number;
}

/** HDFS as one user sees it: every call checks that user's permissions and quota. */
export interface FileSystem extends AppendableTree<HdfsStatus> {
  readonly user: string;
  /** Scheme and authority, as in `hdfs://localhost:9000`. */
  readonly uri: string;
  /** A real cluster's, to which a path that names any other host does not belong. */
  readonly isCluster?: boolean;
  /** Up to `limit` entries whose names follow `startAfter`. A cluster puts names past ASCII first. */
  listPage(path: string, startAfter: string, limit: number): Promise<HdfsStatus[]>;
  /** `to` is the new name itself: it must not exist, and its parent must. */
  rename(from: string, to: string): Promise<void>;
  /** Copies a file or a whole folder to the new name `to`. Only a file can overwrite, and only a file. */
  copy(from: string, to: string, options?: CreateOptions): Promise<void>;
  setPermission(path: string, permission: number): Promise<void>;
  setReplication(path: string, replication: number): Promise<void>;
  setModifiedTime(path: string, modifiedAtMs: number): Promise<void>;
  summarize(path: string): Promise<ContentSummary>;
  quota(): Promise<Quota>;
  pin(paths: readonly string[]): Promise<PinnedFiles>;
  stage(): Promise<StagedFile>;
  stageOnDisk?(): Promise<StagedOnDisk>;
  /** Makes the folder `path`, holding finished files under relative paths, whole or not at all. */
  commitFolder(path: string, files: ReadonlyMap<string, StagedFile>, options?: CommitOptions): Promise<void>;
}
