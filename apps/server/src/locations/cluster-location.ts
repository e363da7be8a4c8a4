import type { Location } from "@howdah/jobs";
import { yarnLocation } from "@howdah/jobs/yarn/yarn-location";
import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import { taskHostFolder, workerPath } from "../installation.ts";
import { findCluster } from "./find-cluster.ts";

/** Where a run of `user` on the cluster `name` has its files and its jobs. Throws `location-not-found`. */
export function clusterLocation(
  folder: DataFolder,
  user: User,
  name: string,
  onChange?: () => void,
): Location {
  const cluster = findCluster(folder, name);
  return yarnLocation({
    cluster,
    fileSystem: cluster.fileSystemOf(cluster.userFor(user.name), onChange),
    runtime: { workerPath, taskHostFolder, denoPath: process.env.HOWDAH_NODE_DENO },
  });
}
