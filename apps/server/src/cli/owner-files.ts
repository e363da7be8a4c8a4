import { builtInFileSystem } from "@howdah/hdfs/built-in/built-in-file-system";
import type { FileSystem } from "@howdah/hdfs/file-system";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { DataFolder } from "@howdah/storage";
import { findOwner } from "../accounts/users.ts";

/** The owner's HDFS on a location. The code for clusters loads only if one is named. */
export async function ownerFiles(folder: DataFolder, location: string): Promise<FileSystem> {
  const { name } = findOwner(folder);
  if (location === BUILT_IN_LOCATION) return builtInFileSystem(folder, name);
  const cluster = (await import("../locations/find-cluster.ts")).findCluster(folder, location);
  return cluster.fileSystemOf(cluster.userFor(name));
}
