import { resolve } from "node:path";
import { diskFiles } from "@howdah/hdfs/disk/disk-files";
import type { FileReader, FileSystem, FileTree, PinnedFiles } from "@howdah/hdfs/file-system";
import type { JobPlan } from "../../planning/plan-job.ts";
import { Refusal } from "../../run/refusal.ts";
import { InContainer, LOCAL_CALLS, onlyInMain } from "../messages.ts";

function refuseLocal(): never {
  throw new Refusal("UnsupportedOperationException", onlyInMain(LOCAL_CALLS.join(" or ")), "invalid-job");
}

/** What a task opens for its job. YARN has put a copy of each cache file into the container. */
export function nodeFiles(
  { cacheFiles }: JobPlan,
  fileSystem: FileSystem,
): { pinned: PinnedFiles; localFiles: FileTree } {
  const openCopy = (path: string, isLocal: boolean): Promise<FileReader> | undefined => {
    const id = cacheFiles.findIndex((file) => file.path === path && file.isLocal === isLocal);
    return id < 0 ? undefined : diskFiles(resolve()).open(resolve(InContainer.cacheFile(id)));
  };
  return {
    pinned: { open: (path) => openCopy(path, false) ?? fileSystem.open(path), release: async () => {} },
    localFiles: {
      workingDirectory: "/",
      open: (path) => openCopy(path, true) ?? refuseLocal(),
      stat: refuseLocal,
      list: refuseLocal,
      create: refuseLocal,
      mkdirs: refuseLocal,
      delete: refuseLocal,
    },
  };
}
