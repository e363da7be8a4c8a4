import type { FileSystem } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { isOwnAuthority, resolvePath, splitUri } from "@howdah/hdfs/paths";

/** The absolute path in HDFS that a program means. */
export function hdfsPath(fileSystem: FileSystem, text: string): string {
  const { scheme, authority } = splitUri(text);
  if (scheme === "file") {
    throw new FileSystemError(
      "IOException",
      `Wrong FS: ${text}, expected: ${fileSystem.uri}. Put a local file into HDFS first, for instance with copyFromLocalFile.`,
    );
  }
  if (fileSystem.isCluster && scheme === "hdfs" && !isOwnAuthority(fileSystem.uri, authority)) {
    throw new FileSystemError(
      "IOException",
      `Wrong FS: ${text}, expected: ${fileSystem.uri}. A path without a host works on every location.`,
    );
  }
  return resolvePath(fileSystem.workingDirectory, text);
}

export function notFound(path: string): FileSystemError {
  return new FileSystemError("FileNotFoundException", `File ${path} does not exist.`, path);
}
