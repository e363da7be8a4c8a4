import { CONF_FOLDER, clusterAddresses } from "./cluster-folder.ts";
import { isClusterRunning, startCluster, stopCluster } from "./mini-cluster.ts";

if (process.argv[2] === "stop") await stopCluster();
else {
  const addresses = isClusterRunning() ? clusterAddresses() : await startCluster();
  console.log(`WebHDFS          ${addresses.webHdfsUrl}
ResourceManager  ${addresses.resourceManagerUrl}
JobHistory       ${addresses.historyUrl}
Site files       ${CONF_FOLDER}

Stop it with: npm run hadoop:stop`);
}
