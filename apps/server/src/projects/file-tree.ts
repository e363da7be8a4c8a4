import { rethrowPlainly } from "@howdah/hdfs/built-in/storage-errors";
import type { AppendableTree, FileStatus, FileWriter } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { parentOf } from "@howdah/protocol/project-tree";
import type { StoredEntry } from "./entries.ts";
import { ProjectError, refusals } from "./errors.ts";
import { appendToFile, createFile, openFile } from "./file-contents.ts";
import type { ProjectHandle } from "./project-handle.ts";

const top: StoredEntry = { id: 0, path: "", revision: null, sizeBytes: 0, savedAtMs: null, blobId: null };

/** A project as the local files of a program or the terminal, with its top folder as `/`. */
export function projectFileTree(project: ProjectHandle): AppendableTree {
  const find = (path: string): StoredEntry | undefined =>
    path === "" ? top : project.read().entries.find(path);
  const statusOf = ({ path, revision, sizeBytes, savedAtMs }: StoredEntry): FileStatus => ({
    path: `/${path}`,
    isDirectory: revision === null,
    lengthBytes: sizeBytes,
    modifiedAtMs: savedAtMs ?? Date.now(),
  });

  return {
    workingDirectory: "/",
    stat: (absolute) =>
      at(absolute, (path) => {
        const entry = find(path);
        return entry && statusOf(entry);
      }),
    list: (absolute) =>
      at(absolute, (path) => {
        const entry = find(path);
        if (!entry) throw refusals.pathMissing(path);
        if (entry.revision) throw refusals.parentIsFile(path);
        const below = project.read().entries.under(path);
        return below.filter((child) => parentOf(child.path) === path).map(statusOf);
      }),
    open: (absolute) => at(absolute, (path) => openFile(project, path)),
    create: (absolute, { overwrite = false } = {}) =>
      writerAt(absolute, (path) => createFile(project, path, overwrite)),
    append: (absolute) => writerAt(absolute, (path) => appendToFile(project, path)),
    mkdirs: (absolute) =>
      at(absolute, (path) =>
        project.edit(({ entries }) => {
          if (entries.find(path)?.revision) throw refusals.pathTaken(path);
          entries.makeFolder(path);
        }),
      ),
    delete: (absolute, recursive) =>
      at(absolute, (path) =>
        project.edit(({ entries, trash }) => {
          if (path === "") {
            throw new FileSystemError(
              "AccessControlException",
              "Cannot delete the project's own folder.",
              absolute,
            );
          }
          if (!recursive && entries.under(path).length > 0) {
            throw new FileSystemError(
              "PathIsNotEmptyDirectoryException",
              `Directory ${absolute} is not empty`,
              absolute,
            );
          }
          return trash.put([path]).length > 0;
        }),
      ),
  };
}

async function writerAt(absolute: string, open: (path: string) => FileWriter): Promise<FileWriter> {
  const writer = await at(absolute, open);
  return {
    write: (chunks) => at(absolute, () => writer.write(chunks)),
    commit: () => at(absolute, () => writer.commit()),
    discard: () => writer.discard(),
  };
}

/** Gives `action` the path within the project, and words its failure as a file system would. */
async function at<T>(absolute: string, action: (path: string) => T | Promise<T>): Promise<T> {
  try {
    return await action(absolute.slice(1));
  } catch (error) {
    if (error instanceof ProjectError) throw new FileSystemError(error.exception, error.message, absolute);
    rethrowPlainly(error);
  }
}
