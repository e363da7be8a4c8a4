import type { Configuration } from "../conf/configuration.ts";
import type { PathLike } from "../fs/file-system.ts";
import { addCacheFile } from "../jobs/job-setup.ts";
import { runtime } from "../runtime.ts";
import type { CacheFile } from "../tasks/context.ts";

/** Hands HDFS files to every task. Works with a Job's configuration too. */
export const DistributedCache: {
  /** In the driver. `patterns.txt#skip` gives the file the name "skip". */
  addCacheFile(uri: PathLike, conf: Configuration): void;
  /** In a task: the files in the order in which they were added. */
  getLocalCacheFiles(conf: Configuration): CacheFile[];
} = {
  addCacheFile: (uri, conf) => addCacheFile(conf, uri),
  getLocalCacheFiles: () => runtime().cacheFiles(),
};
