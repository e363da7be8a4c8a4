import { posix } from "node:path";
import { FileSystemError } from "./file-system-error.ts";

export interface PathParts {
  /** As in `hdfs://localhost:9000`, or empty. */
  readonly prefix: string;
  readonly scheme: string | undefined;
  readonly authority: string;
  readonly path: string;
}

export function splitUri(text: string): PathParts {
  const [prefix = "", scheme, authority = ""] =
    /^([a-z][a-z\d+.-]+):(?=\/)(?:\/\/([^/]*))?/i.exec(text) ?? [];
  const path = text.slice(prefix.length);
  return { prefix, scheme: scheme?.toLowerCase(), authority, path: prefix && !path ? "/" : path };
}

/** Whether a path's authority, which may be empty, names the host of the file system at `uri`. */
export function isOwnAuthority(uri: string, authority: string): boolean {
  const host = (name: string): string =>
    name.toLowerCase().replace(/:\d+$/, "").replace("127.0.0.1", "localhost");
  return authority === "" || host(authority) === host(splitUri(uri).authority);
}

/** The absolute, normalised path that a user means. The start of an `hdfs:` or `file:` URI is dropped. */
export function resolvePath(workingDirectory: string, text: string): string {
  const { scheme, path } = splitUri(text);
  if (path === "")
    throw new FileSystemError("InvalidPathException", "Can not create a Path from an empty string");
  if (scheme !== undefined && scheme !== "hdfs" && scheme !== "file") {
    throw new FileSystemError("IOException", `No FileSystem for scheme "${scheme}"`);
  }
  return posix.resolve("/", workingDirectory, path);
}

export function childPath(parent: string, name: string): string {
  return parent.endsWith("/") ? parent + name : `${parent}/${name}`;
}

export function namesOf(path: string): string[] {
  return path.split("/").filter((name) => name !== "");
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(childPath(folder, ""));
}

/** The order of the names' UTF-8 bytes, in which HDFS lists them. */
export function compareNames(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left[index] === right[index]) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}
