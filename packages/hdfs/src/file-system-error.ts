/** The names of Hadoop's own exceptions, which is how programs and WebHDFS know them. */
export type FileSystemErrorName =
  | "FileNotFoundException"
  | "FileAlreadyExistsException"
  | "ParentNotDirectoryException"
  | "PathIsNotEmptyDirectoryException"
  | "AccessControlException"
  | "InvalidPathException"
  | "QuotaExceededException"
  | "IOException";

/** A refusal whose message is safe to show: it never names a path of the host's. */
export class FileSystemError extends Error {
  constructor(
    override readonly name: FileSystemErrorName,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }
}

/** The machine's fault, where other refusals are the caller's. */
export class DiskFullError extends FileSystemError {
  constructor(message: string, path?: string) {
    super("IOException", message, path);
  }
}

/** `path` is a file, and another path leads through it. */
export function notAFolder(path: string): FileSystemError {
  return new FileSystemError("ParentNotDirectoryException", `${path} (is not a directory)`, path);
}

export function notFound(path: string): FileSystemError {
  return new FileSystemError("FileNotFoundException", `File does not exist: ${path}`, path);
}

export function notAFile(path: string): FileSystemError {
  return new FileSystemError("FileNotFoundException", `Path is not a file: ${path}`, path);
}

export function notEmpty(path: string): FileSystemError {
  return new FileSystemError("PathIsNotEmptyDirectoryException", `${path} is non empty`, path);
}

export function alreadyExists(path: string, isDirectory = false): FileSystemError {
  const message = `${path} already exists${isDirectory ? " as a directory" : ""}`;
  return new FileSystemError("FileAlreadyExistsException", message, path);
}
