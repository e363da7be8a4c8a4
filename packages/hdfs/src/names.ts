import { FileSystemError } from "./file-system-error.ts";
import { isWithin, namesOf } from "./paths.ts";

// HDFS's own limits.
const MAX_NAME_BYTES = 255;
const MAX_PATH_LENGTH = 8000;
const MAX_PATH_DEPTH = 1000;

function refuse(path: string, message: string): never {
  throw new FileSystemError("InvalidPathException", message, path);
}

/** The names along an absolute path, which HDFS must find valid. */
export function validNames(path: string): string[] {
  const names = namesOf(path);
  if (path.length > MAX_PATH_LENGTH || names.length > MAX_PATH_DEPTH) {
    refuse(path, `Pathname too long.  Limit ${MAX_PATH_LENGTH} characters, ${MAX_PATH_DEPTH} levels.`);
  }
  if (path.includes(":"))
    refuse(path, `Pathname ${path} is not a valid DFS filename: a name cannot contain ":".`);
  if (!path.startsWith("/") || /[\0\p{Surrogate}]|\/\.\.?(\/|$)/u.test(path)) {
    refuse(path, `Pathname ${path} is not a valid DFS filename.`);
  }
  return names;
}

export function checkNewName(parentPath: string, name: string): void {
  if (name === ".snapshot") refuse(parentPath, '".snapshot" is a reserved name.');
  const bytes = Buffer.byteLength(name);
  if (bytes > MAX_NAME_BYTES) {
    refuse(
      parentPath,
      `The maximum path component name limit of ${name} in directory ${parentPath} is exceeded: limit=${MAX_NAME_BYTES} length=${bytes}`,
    );
  }
}

export function checkNotInside(from: string, to: string): void {
  if (isWithin(from, to))
    throw new FileSystemError("IOException", `Cannot put ${from} inside itself, at ${to}`, to);
}
