import { Cluster } from "@howdah/hdfs/cluster/cluster";
import { yarnLocation } from "@howdah/jobs/yarn/yarn-location";
import { LocationSettings } from "@howdah/protocol/location-settings";
import { taskHostFolder, workerPath } from "@howdah/server/installation";
import { clusterAddresses } from "../../real-hadoop/cluster/cluster-folder.ts";

/** The mini cluster, with the built runtime, for a user whose home is empty. */
export async function emptyLocation(
  user: string,
  changes: Partial<LocationSettings> = {},
  denoPath?: string,
) {
  const { webHdfsUrl, fileSystemUri, resourceManagerUrl, historyUrl } = clusterAddresses();
  const cluster = new Cluster(
    LocationSettings.parse({
      name: "lab",
      webHdfs: [webHdfsUrl],
      hdfsUri: fileSystemUri,
      resourceManager: [resourceManagerUrl],
      historyServer: historyUrl,
      ...changes,
    }),
  );
  const fileSystem = cluster.fileSystemOf(user);
  for (const { path } of await fileSystem.list(fileSystem.workingDirectory))
    await fileSystem.delete(path, true);
  return {
    cluster,
    location: yarnLocation({ cluster, fileSystem, runtime: { workerPath, taskHostFolder, denoPath } }),
  };
}
