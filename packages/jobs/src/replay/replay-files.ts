import type {
  FileReader,
  FileSystem,
  FileTree,
  FileWriter,
  PinnedFiles,
  StagedFile,
} from "@howdah/hdfs/file-system";
import { type KeptJob, MAX_COPIED_MEGABYTES, ReplayError } from "./job-record.ts";

async function nothing(): Promise<void> {}

const DRAIN: FileWriter & StagedFile = { write: nothing, discard: nothing, commit: nothing, finish: nothing };

function openKept(kept: KeptJob, path: string, isLocal: boolean): FileReader {
  const reader = kept.open(path, isLocal);
  if (reader) return reader;
  if (kept.record.uncopiedPaths?.includes(path)) {
    const megabytes = MAX_COPIED_MEGABYTES;
    const message = `This job cannot be replayed, because ${path} was too large to keep. A job keeps ${megabytes} MB in all of files from -files and from a scratch copy.`;
    throw new ReplayError("file-not-kept", message, { path, megabytes });
  }
  if (isLocal) {
    const details = { path: path.slice(1) };
    const message = `This job cannot be replayed, because a task copies the local file ${details.path}, which is not kept. Copy it in main, or pass it with -files.`;
    throw new ReplayError("local-file-not-kept", message, details);
  }
  throw new ReplayError("replay-gone", `The job cannot be replayed, because ${path} was not kept.`);
}

export function keptFiles(kept: KeptJob): PinnedFiles {
  return { open: async (path) => openKept(kept, path, false), release: nothing };
}

export function keptLocalFiles(kept: KeptJob): FileTree {
  return {
    workingDirectory: "/",
    // A missing file would be an exception in the program, which did not meet one in the job.
    stat: async (path) => ({ path, isDirectory: false, lengthBytes: 0, modifiedAtMs: 0 }),
    list: async () => [],
    open: async (path) => openKept(kept, path, true),
    create: async () => DRAIN,
    mkdirs: nothing,
    delete: async () => false,
  };
}

/**
 * HDFS for a replayed task: the files that the job read are as they were, the rest is as it is now,
 * and every change seems to succeed but does nothing.
 */
export function replayFileSystem(kept: KeptJob, live: FileSystem): FileSystem {
  return {
    user: live.user,
    uri: live.uri,
    workingDirectory: live.workingDirectory,
    async stat(path) {
      const reader = kept.open(path, false);
      const status = await live.stat(path);
      if (!reader) return status;
      await reader.close();
      const like = status ?? (await live.stat(live.workingDirectory))!;
      return { ...like, path, isDirectory: false, lengthBytes: reader.lengthBytes };
    },
    open: async (path) => kept.open(path, false) ?? live.open(path),
    list: (path) => live.list(path),
    listPage: (path, startAfter, limit) => live.listPage(path, startAfter, limit),
    summarize: (path) => live.summarize(path),
    quota: () => live.quota(),
    pin: async () => keptFiles(kept),
    delete: async (path) => (await live.stat(path)) !== undefined,
    create: async () => DRAIN,
    append: async () => DRAIN,
    stage: async () => DRAIN,
    mkdirs: nothing,
    rename: nothing,
    copy: nothing,
    setPermission: nothing,
    setReplication: nothing,
    setModifiedTime: nothing,
    commitFolder: nothing,
  };
}
