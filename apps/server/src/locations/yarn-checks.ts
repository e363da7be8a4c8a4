import type { Cluster } from "@howdah/hdfs/cluster/cluster";
import { ClusterError, RemoteError } from "@howdah/hdfs/cluster/cluster-error";
import type { Service } from "@howdah/hdfs/cluster/cluster-settings";
import { Application } from "@howdah/jobs/yarn/application";
import { readSite, unfitSetting } from "@howdah/jobs/yarn/submit/site";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import { found, type Outcome } from "./findings.ts";
import { faultOfNodes } from "./node-checks.ts";

async function ask<Value>(
  cluster: Cluster,
  service: Service,
  path: `/${string}`,
  field: string,
): Promise<Value> {
  const { client, systemUser: user } = cluster;
  const answer = await client.json<Record<string, Value> | undefined>({ service, path, user });
  if (answer?.[field] === undefined) throw new ClusterError("not-hadoop", client.partyOf(service));
  return answer[field];
}

export async function checkYarn(cluster: Cluster<LocationSettings>): Promise<Outcome> {
  const { client, settings, systemUser: user } = cluster;
  const service = "resourceManager";
  const info = await ask<{ hadoopVersion: string }>(cluster, service, "/ws/v1/cluster/info", "clusterInfo");
  const version = info.hadoopVersion;
  if (Number.parseInt(version, 10) < 3) return found("failed", "yarn-too-old", { version });
  try {
    await Application.reserve(client, user);
  } catch (error) {
    if (!(error instanceof RemoteError) || ![401, 403].includes(error.status)) throw error;
    return found("failed", "yarn-no-submission", { reason: error.reason });
  }
  const unfit = unfitSetting(await readSite(cluster));
  if (unfit) return found("failed", "yarn-setting", unfit);
  type Nodes = { node?: { state: string; nodeHTTPAddress: string }[] } | null;
  const all = (await ask<Nodes>(cluster, service, "/ws/v1/cluster/nodes", "nodes"))?.node ?? [];
  const addresses = all.filter(({ state }) => state === "RUNNING").map((node) => node.nodeHTTPAddress);
  if (addresses.length === 0) return found("failed", "yarn-no-nodes");
  return (
    (await faultOfNodes(settings, addresses, "warning")) ??
    found("passed", "yarn-ready", { version, nodes: addresses.length })
  );
}

/** The capacity and the fair scheduler nest their queues under different names, but name them alike. */
function leafQueues(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(leafQueues);
  const { queuePath, queueName } = value as { queuePath?: string; queueName?: string };
  return inner.length === 0 && queueName ? [queuePath ?? queueName] : inner;
}

export async function checkQueue(cluster: Cluster<LocationSettings>): Promise<Outcome> {
  const { queue } = cluster.settings;
  const queues = [
    ...new Set(leafQueues(await ask(cluster, "resourceManager", "/ws/v1/cluster/scheduler", "scheduler"))),
  ];
  // The FIFO scheduler has none, and takes any name.
  const isThere = queues.length === 0 || queues.some((path) => path === queue || path.endsWith(`.${queue}`));
  // A scheduler may be set to make queues on demand.
  return isThere
    ? found("passed", "queue-found", { queue })
    : found("warning", "queue-missing", { queue, queues: queues.join(", ") });
}

export async function checkHistory(cluster: Cluster): Promise<Outcome> {
  if (!cluster.settings.historyServer) return found("warning", "history-none");
  await ask(cluster, "historyServer", "/ws/v1/history/info", "historyInfo");
  return found("passed", "history-answers");
}
