import { RemoteError } from "../cluster/cluster-error.ts";
import { FileSystemError, type FileSystemErrorName, notAFolder, notFound } from "../file-system-error.ts";

const NAMES = new Map<string | undefined, FileSystemErrorName>([
  ["FileNotFoundException", "FileNotFoundException"],
  ["FileAlreadyExistsException", "FileAlreadyExistsException"],
  ["ParentNotDirectoryException", "ParentNotDirectoryException"],
  ["PathIsNotEmptyDirectoryException", "PathIsNotEmptyDirectoryException"],
  ["AccessControlException", "AccessControlException"],
  ["InvalidPathException", "InvalidPathException"],
  ["NSQuotaExceededException", "QuotaExceededException"],
  ["DSQuotaExceededException", "QuotaExceededException"],
]);

/** HDFS calls it a matter of permission when a path leads through a file. */
const THROUGH_A_FILE = /^(\/.*) \(is not a directory\)/s;

/** HttpFS does not pass this exception's name on. */
const NAME_TOO_LONG = /^The maximum path component name limit/;

export function hasName(error: unknown, ...names: FileSystemErrorName[]): boolean {
  return error instanceof FileSystemError && names.includes(error.name);
}

/** HDFS's refusal of an operation on `path`, as every store puts it. Any other error stays as it is. */
export function refusalOf(error: unknown, path: string): unknown {
  if (!(error instanceof RemoteError)) return error;
  const name = NAME_TOO_LONG.test(error.reason) ? "InvalidPathException" : NAMES.get(error.exception);
  if (!name) return error;
  const file = THROUGH_A_FILE.exec(error.reason)?.[1];
  if (file) return notAFolder(file);
  return name === "FileNotFoundException" ? notFound(path) : new FileSystemError(name, error.reason, path);
}
