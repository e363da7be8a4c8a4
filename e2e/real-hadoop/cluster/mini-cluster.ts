import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { makeClassArchive } from "./class-archive.ts";
import {
  ADDRESSES_FILE,
  CLUSTER_FOLDER,
  type ClusterAddresses,
  isClusterStarted,
  SUPERUSER,
} from "./cluster-folder.ts";
import { DAEMONS, daemonEnded, isRunning, startDaemon, stopDaemon, waitFor } from "./daemons.ts";
import { clusterJars, JAVA_OPTIONS_FILE, writeJavaOptions } from "./jvm.ts";
import { PORT_NAMES, type Ports, writeSiteFiles } from "./site-files.ts";

/** Everyone may make a folder of their own in these. */
const OPEN_FOLDERS = ["/tmp", "/tmp/hadoop-yarn/staging/history", "/tmp/hadoop-yarn/staging", "/user"];

async function isFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
    await once(server.close(), "close");
    return true;
  } catch {
    return false;
  }
}

/** Below those that the system hands out, one of which another daemon might take before its owner has started. */
export async function freePorts(): Promise<Ports> {
  const ports: number[] = [];
  for (let port = randomInt(20_000, 32_000); ports.length < PORT_NAMES.length; port++) {
    if (await isFree(port)) ports.push(port);
  }
  return Object.fromEntries(PORT_NAMES.map((name, index) => [name, ports[index]])) as Ports;
}

function hdfsReady({ webHdfsUrl }: ClusterAddresses): Promise<void> {
  return waitFor<{ beans: [{ NumLiveDataNodes: number; FSState: string }] }>(
    ["namenode", "datanode-1", "datanode-2"],
    `${webHdfsUrl}/jmx?qry=Hadoop:service=NameNode,name=FSNamesystemState`,
    ({ beans: [state] }) => state.NumLiveDataNodes === 2 && state.FSState === "Operational",
  );
}

async function makeOpenFolders({ webHdfsUrl }: ClusterAddresses): Promise<void> {
  for (const folder of OPEN_FOLDERS) {
    for (const operation of ["MKDIRS", "SETPERMISSION&permission=1777"]) {
      const url = `${webHdfsUrl}/webhdfs/v1${folder}?user.name=${SUPERUSER}&op=${operation}`;
      const response = await fetch(url, { method: "PUT" });
      if (!response.ok) throw new Error(`Cannot make ${folder}: ${await response.text()}`);
    }
  }
}

async function startDaemons(addresses: ClusterAddresses): Promise<void> {
  startDaemon("namenode", ["-format", "-nonInteractive"]);
  startDaemon("resourcemanager");
  await daemonEnded("namenode");
  for (const daemon of ["namenode", "datanode-1", "datanode-2", "nodemanager-1", "nodemanager-2"] as const) {
    startDaemon(daemon);
  }
  await hdfsReady(addresses);
  await makeOpenFolders(addresses);
  startDaemon("historyserver");
  await waitFor<{ clusterMetrics: { activeNodes: number } }>(
    ["resourcemanager", "nodemanager-1", "nodemanager-2"],
    `${addresses.resourceManagerUrl}/ws/v1/cluster/metrics`,
    ({ clusterMetrics }) => clusterMetrics.activeNodes === 2,
  );
  await waitFor(["historyserver"], `${addresses.historyUrl}/ws/v1/history/info`, Boolean);
}

export function isClusterRunning(): boolean {
  return isClusterStarted() && DAEMONS.every(isRunning);
}

/** Starts an empty cluster: Hadoop's own daemons, each in a process of its own. */
export async function startCluster(): Promise<ClusterAddresses> {
  await stopCluster();
  const jars = clusterJars();
  const ports = await freePorts();
  for (const made of ["data", "logs"]) rmSync(join(CLUSTER_FOLDER, made), { recursive: true, force: true });
  mkdirSync(CLUSTER_FOLDER, { recursive: true });
  writeJavaOptions(jars);
  writeSiteFiles(ports, [join(dirname(jars[0]!), "*")], `@${JAVA_OPTIONS_FILE}`);
  const addresses = {
    fileSystemUri: `hdfs://localhost:${ports.nameNode}`,
    webHdfsUrl: `http://localhost:${ports.webHdfs}`,
    resourceManagerUrl: `http://localhost:${ports.resourceManagerWeb}`,
    historyUrl: `http://localhost:${ports.historyWeb}`,
  };
  try {
    await startDaemons(addresses);
    await makeClassArchive(addresses, jars);
    writeJavaOptions(jars);
  } catch (error) {
    await stopCluster();
    throw error;
  }
  writeFileSync(ADDRESSES_FILE, JSON.stringify(addresses, null, 2));
  return addresses;
}

export async function stopCluster(): Promise<void> {
  rmSync(ADDRESSES_FILE, { force: true });
  await Promise.all(DAEMONS.slice(0, 2).map(stopDaemon));
  await Promise.all(DAEMONS.slice(2).map(stopDaemon));
}

/** Starts the cluster for `work` and stops it afterwards, unless it is running already. */
export async function withCluster<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  if (isClusterRunning()) return work();
  await startCluster();
  // Ctrl-C ends the work's own processes, and this one lives on to stop the daemons.
  process.once("SIGINT", () => {});
  try {
    return await work();
  } finally {
    await stopCluster();
  }
}
