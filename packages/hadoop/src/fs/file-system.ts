import type { Configuration } from "../conf/configuration.ts";
import { FileNotFoundException } from "../errors.ts";
import { printedAs } from "../printed-as.ts";
import { type CopyRequest, runtime, type StatusRow } from "../runtime.ts";
import type { Writable } from "../writables/writable.ts";
import { checkedPathText, joinPath, normalizePath, splitUri } from "./path-text.ts";

// Path and FileSystem share a file because each returns the other.

/** A Path, or just its text. A relative path starts at /user/NAME. */
export type PathLike = Path | string;

/** @internal */
export function pathText(path: PathLike): string {
  return path instanceof Path ? path.toString() || "." : checkedPathText(path);
}

/**
 * The name of a file or folder in HDFS. A plain string works wherever a Path does.
 *
 * ```ts
 * new Path("output", "part-r-00000").getName(); // "part-r-00000"
 * ```
 */
export class Path {
  readonly #text: string;

  /** A path or, with `child`, an entry inside it. */
  constructor(pathOrParent: PathLike, child?: PathLike) {
    const text = normalizePath(pathText(pathOrParent));
    this.#text = child === undefined ? text : joinPath(text, pathText(child));
  }

  /** The last part: `a.txt` for `input/a.txt`. */
  getName(): string {
    const { path } = splitUri(this.#text);
    return path.slice(path.lastIndexOf("/") + 1);
  }

  /** The folder that holds it, or null for the root. */
  getParent(): Path | null {
    const { origin, path } = splitUri(this.#text);
    if (path === "" || path === "/") return null;
    const slash = path.lastIndexOf("/");
    return new Path(origin + (slash < 0 ? "." : path.slice(0, Math.max(slash, 1))));
  }

  /** The same as `FileSystem.get(conf)`. */
  getFileSystem(conf: Configuration): FileSystem {
    return FileSystem.get(conf);
  }

  /** The path as `job.addCacheFile` takes it. */
  toUri(): string {
    return this.#text;
  }

  toString(): string {
    return this.#text;
  }

  /**
   * So that `console.log` prints the path, as Java's println does.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.#text;
  }
}

/** What HDFS knows about one file or folder. */
export interface FileStatus {
  /** The absolute path. */
  getPath(): Path;
  /** The size in bytes; 0 for a folder. */
  getLen(): number;
  isDirectory(): boolean;
  isFile(): boolean;
  /** In milliseconds since 1970. */
  getModificationTime(): number;
}

function toStatus(row: StatusRow): FileStatus {
  // Hadoop's text, less the fields that a status here does not have.
  const length = row.isDirectory ? "" : `; length=${row.lengthBytes}`;
  const text = `FileStatus{path=${row.path}; isDirectory=${row.isDirectory}${length}; modification_time=${row.modifiedAtMs}}`;
  return printedAs(text, {
    getPath: () => new Path(row.path),
    getLen: () => row.lengthBytes,
    isDirectory: () => row.isDirectory,
    isFile: () => !row.isDirectory,
    getModificationTime: () => row.modifiedAtMs,
  });
}

type CopyArguments = [from: PathLike, to: PathLike] | [deleteSource: boolean, from: PathLike, to: PathLike];

function copy(direction: CopyRequest["direction"], args: CopyArguments): void {
  const [deleteSource, from, to] = args.length === 3 ? args : [false, ...args];
  runtime().files.copy({ direction, deleteSource, from: pathText(from), to: pathText(to) });
}

/**
 * HDFS, from `main` or a task.
 *
 * ```ts
 * const hdfs = FileSystem.get(conf);
 * hdfs.delete("output", true);
 * ```
 *
 * A task's writes take effect at once, and a retry repeats them, as on Hadoop. "Local" is the
 * project's own files, never the server's disk. Under `howdah run` it is the program's folder and any
 * path named in the arguments, less dot-files and links that lead out.
 */
export class FileSystem {
  private constructor() {}

  /** The HDFS of the location where the program runs. */
  static get(_conf: Configuration): FileSystem {
    return new FileSystem();
  }

  /** /user/NAME, where relative paths start. */
  getHomeDirectory(): Path {
    return new Path(runtime().homeDirectory);
  }

  /** Whether a file or folder is at `path`. */
  exists(path: PathLike): boolean {
    return runtime().files.stat(pathText(path)) !== undefined;
  }

  /** Makes the folder and its missing parents. True also if it was there already. */
  mkdirs(path: PathLike): boolean {
    runtime().files.mkdirs(pathText(path));
    return true;
  }

  /**
   * Deletes for good, without the trash. False if nothing was there.
   * @param recursive Must be true to delete a folder that has entries.
   */
  delete(path: PathLike, recursive: boolean): boolean {
    return runtime().files.delete(pathText(path), Boolean(recursive));
  }

  /**
   * Renames, or moves into `to` if that is a folder. As on HDFS, it gives false and does not throw if
   * `from` is missing, the new name is taken, or the new name's folder is missing.
   */
  rename(from: PathLike, to: PathLike): boolean {
    return runtime().files.rename(pathText(from), pathText(to));
  }

  /** Throws FileNotFoundException if nothing is there. */
  getFileStatus(path: PathLike): FileStatus {
    const row = runtime().files.stat(pathText(path));
    if (row) return toStatus(row);
    throw new FileNotFoundException(`File does not exist: ${path}`).diagnosed("file-system-error", {
      path: String(path),
    });
  }

  /** A folder's entries in name order, `_SUCCESS` included; for a file, that file. */
  listStatus(path: PathLike): FileStatus[] {
    return runtime().files.list(pathText(path)).map(toStatus);
  }

  /** What matches a pattern with `*`, `?`, `[a-z]` or `{a,b}`, such as `output/part-*`. */
  globStatus(pattern: PathLike): FileStatus[] {
    return runtime().files.glob(pathText(pattern)).map(toStatus);
  }

  /** A text file line by line, however large, without the line ends. `.gz` and `.bz2` are unpacked. */
  readLines(path: PathLike): Iterable<string> {
    return runtime().files.readLines(pathText(path));
  }

  /** A whole text file. */
  readText(path: PathLike): string {
    return runtime().files.readText(pathText(path));
  }

  /** The records of a SequenceFile whose keys and values have these types. */
  readSequenceFile<K, V>(path: PathLike, key: Writable<K>, value: Writable<V>): Iterable<[K, V]> {
    return runtime().files.readSequenceFile(pathText(path), key, value);
  }

  /** Writes a file as UTF-8. Makes missing folders; overwrites unless told not to. */
  writeText(path: PathLike, text: string, overwrite = true): void {
    if (typeof text !== "string") throw new TypeError(`writeText needs a string, but got ${typeof text}`);
    runtime().files.writeText(pathText(path), text, overwrite);
  }

  /** Writes records as a SequenceFile. Makes missing folders, and overwrites. */
  writeSequenceFile<K, V>(
    path: PathLike,
    key: Writable<K>,
    value: Writable<V>,
    records: Iterable<[K, V]>,
  ): void {
    runtime().files.writeSequenceFile(pathText(path), key, value, records);
  }

  /** Uploads a file or a whole folder: into `target` if that is a folder, else under that name. */
  copyFromLocalFile(local: PathLike, target: PathLike): void;
  /** Uploads, and then deletes the local file if `deleteSource` is true. */
  copyFromLocalFile(deleteSource: boolean, local: PathLike, target: PathLike): void;
  copyFromLocalFile(...args: CopyArguments): void {
    copy("fromLocal", args);
  }

  /** Downloads a file or a whole folder. It never replaces a local file. */
  copyToLocalFile(source: PathLike, local: PathLike): void;
  /** Downloads, and then deletes the file in HDFS if `deleteSource` is true. */
  copyToLocalFile(deleteSource: boolean, source: PathLike, local: PathLike): void;
  copyToLocalFile(...args: CopyArguments): void {
    copy("toLocal", args);
  }
}
