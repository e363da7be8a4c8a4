import type { FileSystem } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { resolvePath, splitUri } from "@howdah/hdfs/paths";

/** The absolute path in HDFS that a program means. */
export function hdfsPath(fileSystem: FileSystem, text: string): string {
  if (splitUri(text).scheme === "file") {
    throw new FileSystemError(
      "IOException",
      `Wrong FS: ${text}, expected: ${fileSystem.uri}. Put a local file into HDFS first, for instance with copyFromLocalFile.`,
    );
  }
  return resolvePath(fileSystem.workingDirectory, text);
}

export function notFound(path: string): FileSystemError {
  return new FileSystemError("FileNotFoundException", `File ${path} does not exist.`, path);
}
