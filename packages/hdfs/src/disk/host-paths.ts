import { posix, resolve } from "node:path";
import { errorCode } from "@howdah/storage/errors";
import { DiskFullError, FileSystemError, type FileSystemErrorName } from "../file-system-error.ts";

const isWindows = process.platform === "win32";

/** A tree's paths are POSIX ones. As in Hadoop, `C:\data` is `/C:/data`. */
export function toTreePath(hostPath: string): string {
  return isWindows ? posix.resolve("/", resolve(hostPath).replaceAll("\\", "/")) : resolve(hostPath);
}

export function toHostPath(path: string): string {
  return isWindows ? resolve(path.replace(/^.*\/(?=[a-z]:)/i, "")) : path;
}

const REASONS: Readonly<Record<string, readonly [FileSystemErrorName, string]>> = {
  EACCES: ["AccessControlException", "Permission denied"],
  EPERM: ["AccessControlException", "Operation not permitted"],
  EROFS: ["AccessControlException", "Read-only file system"],
  EEXIST: ["FileAlreadyExistsException", "File exists"],
  ENOENT: ["FileNotFoundException", "No such file or directory"],
  EISDIR: ["FileNotFoundException", "Is a directory"],
  ENOTDIR: ["ParentNotDirectoryException", "Not a directory"],
  ENOTEMPTY: ["PathIsNotEmptyDirectoryException", "Directory is not empty"],
  ENAMETOOLONG: ["InvalidPathException", "File name too long"],
  ERR_INVALID_ARG_VALUE: ["InvalidPathException", "Invalid file name"],
  ELOOP: ["IOException", "Too many levels of symbolic links"],
};

export function diskError(code: string, path: string): FileSystemError {
  if (code === "ENOSPC") return new DiskFullError(`${path} (No space left on device)`, path);
  const [name, reason] = REASONS[code] ?? ["IOException", code];
  return new FileSystemError(name, `${path} (${reason})`, path);
}

/** Runs `action` on the host's form of `path`, and words its failure as Java does. */
export async function onDisk<T>(path: string, action: (hostPath: string) => T | Promise<T>): Promise<T> {
  try {
    return await action(toHostPath(path));
  } catch (error) {
    const code = errorCode(error);
    // A reader that has gone away, as behind /dev/stdout, is not the file's failure.
    throw code === undefined || code === "EPIPE" ? error : diskError(code, path);
  }
}
