import { randomBytes, randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import type { Cluster } from "@howdah/hdfs/cluster/cluster";
import { ClusterError, RemoteError } from "@howdah/hdfs/cluster/cluster-error";
import { homeOf } from "@howdah/hdfs/cluster/cluster-users";
import { parseJson } from "@howdah/hdfs/cluster/exchange";
import { withoutPort } from "@howdah/hdfs/cluster/hosts";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import { WebHdfs } from "@howdah/hdfs/webhdfs/web-hdfs";
import { found, type Outcome } from "./findings.ts";
import { faultOfNodes } from "./node-checks.ts";

/** One of the NameNode's reports on itself. HttpFS has none, and a cluster may keep them to its admins. */
async function reportOf(
  { client, systemUser }: Cluster,
  name: string,
  field: string,
): Promise<string | undefined> {
  try {
    const answer = await client.json<{ beans?: Record<string, string>[] } | undefined>({
      service: "webHdfs",
      path: "/jmx",
      user: systemUser,
      query: { get: `Hadoop:service=NameNode,name=${name}::${field}` },
    });
    return answer?.beans?.[0]?.[field];
  } catch (error) {
    if (error instanceof RemoteError) return undefined;
    throw error;
  }
}

export async function checkHdfs(cluster: Cluster): Promise<Outcome> {
  await new WebHdfs(cluster.client, cluster.systemUser).stat("/");
  const uri = cluster.settings.hdfsUri;
  const address = await reportOf(cluster, "NameNodeStatus", "HostAndPort");
  const portOf = (text: string): string | undefined => /:(\d+)$/.exec(text)?.[1];
  return address && portOf(uri) && portOf(uri) !== portOf(address)
    ? found("warning", "hdfs-port", { address, uri })
    : found("passed", "hdfs-answers");
}

/** By a user who has no home yet, since Howdah's own may have been made by hand. */
export async function checkHomes(cluster: Cluster): Promise<Outcome> {
  const { client, settings, systemUser } = cluster;
  const newcomer = `${systemUser}-${randomBytes(4).toString("hex")}`;
  try {
    await cluster.trustedFileSystemOf(newcomer).stat("/");
  } catch (error) {
    if (!(error instanceof ClusterError) || error.fault !== "no-home") throw error;
    return found("failed", "homes-closed", { reason: error.reason });
  }
  await new WebHdfs(client, settings.superuser ?? newcomer).delete(homeOf(newcomer), false);
  return found("passed", "homes-made", { example: homeOf(cluster.userFor("s001")) });
}

export async function checkDataNodes(cluster: Cluster): Promise<Outcome> {
  const report = parseJson((await reportOf(cluster, "NameNodeInfo", "LiveNodes")) ?? "");
  // By the names to which the NameNode redirects, which are those of the report's keys.
  const addresses = Object.entries((report ?? {}) as Record<string, { infoAddr?: string }>).map(
    ([name, { infoAddr = "" }]) => withoutPort(name) + infoAddr.slice(withoutPort(infoAddr).length),
  );
  if (report && addresses.length === 0) return found("failed", "no-data-nodes");
  const fault = await faultOfNodes(cluster.settings, addresses, "failed");
  if (fault) return fault;

  const hdfs = cluster.trustedFileSystemOf(cluster.systemUser);
  const path = `${hdfs.workingDirectory}/connection-test-${randomUUID()}`;
  const bytes = randomBytes(1024);
  await writeWhole(await hdfs.create(path), (sink) => sink.write([bytes]));
  try {
    const isSame = bytes.equals(await buffer((await hdfs.open(path)).stream()));
    return isSame ? found("passed", "data-written") : found("failed", "data-differs");
  } finally {
    await hdfs.delete(path, false);
  }
}
