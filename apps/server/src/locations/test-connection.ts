import { FileSystemError } from "@howdah/hdfs";
import { Cluster } from "@howdah/hdfs/cluster/cluster";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import type { CheckStep, ConnectionCheck } from "@howdah/protocol/locations";
import { fileSystemRefusal } from "../http/api-error.ts";
import type { Outcome } from "./findings.ts";
import { checkDataNodes, checkHdfs, checkHomes } from "./hdfs-checks.ts";
import { checkHistory, checkQueue, checkYarn } from "./yarn-checks.ts";

type Check = (cluster: Cluster<LocationSettings>) => Promise<Outcome>;

/** Within a chain, each step needs the one before. */
const CHAINS: Partial<Record<CheckStep, Check>>[] = [
  { hdfs: checkHdfs, homes: checkHomes, "data-nodes": checkDataNodes },
  { yarn: checkYarn, queue: checkQueue },
  { history: checkHistory },
];

/** Tries each service as Howdah's own user on the cluster. It leaves only that user's home behind. */
export async function testConnection(settings: LocationSettings): Promise<ConnectionCheck[]> {
  const cluster = new Cluster(settings);
  const chains = CHAINS.map(async (chain) => {
    const checks: ConnectionCheck[] = [];
    for (const [step, check] of Object.entries(chain) as [CheckStep, Check][]) {
      const isCutOff = checks.some(({ state }) => state === "failed");
      checks.push({ step, ...(isCutOff ? { state: "skipped" } : await check(cluster).catch(failure)) });
    }
    return checks;
  });
  return (await Promise.all(chains)).flat();
}

function failure(error: unknown): Outcome {
  if (!(error instanceof FileSystemError)) throw error;
  return { state: "failed", finding: fileSystemRefusal(error).body };
}
