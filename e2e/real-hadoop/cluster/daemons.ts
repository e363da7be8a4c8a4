import { spawn, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CLUSTER_FOLDER, SUPERUSER } from "./cluster-folder.ts";
import { JAVA_OPTIONS_FILE, javaHome } from "./jvm.ts";

const DATA_NODE = "org.apache.hadoop.hdfs.server.datanode.DataNode";
const NODE_MANAGER = "org.apache.hadoop.yarn.server.nodemanager.NodeManager";

/** In the order in which they stop: a NodeManager ends its containers while HDFS is still there. */
const MAIN_CLASSES = {
  "nodemanager-1": NODE_MANAGER,
  "nodemanager-2": NODE_MANAGER,
  resourcemanager: "org.apache.hadoop.yarn.server.resourcemanager.ResourceManager",
  historyserver: "org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer",
  "datanode-1": DATA_NODE,
  "datanode-2": DATA_NODE,
  namenode: "org.apache.hadoop.hdfs.server.namenode.NameNode",
};
export type Daemon = keyof typeof MAIN_CLASSES;
export const DAEMONS = Object.keys(MAIN_CLASSES) as Daemon[];

const POLL_MS = 200;
const PATIENCE_MS = 10 * 60_000;

const logFile = (daemon: Daemon): string => join(CLUSTER_FOLDER, "logs", `${daemon}.log`);
const idFile = (daemon: Daemon): string => join(CLUSTER_FOLDER, `${daemon}.pid`);

/** Starts a process that outlives this one. */
export function startDaemon(daemon: Daemon, args: readonly string[] = []): void {
  mkdirSync(join(CLUSTER_FOLDER, "logs"), { recursive: true });
  const log = openSync(logFile(daemon), "a");
  const options = [`@${JAVA_OPTIONS_FILE}`, "-Xmx768m", `-Ddaemon.name=${daemon}`, "-Dhadoop.log.level=WARN"];
  const child = spawn("java", [...options, MAIN_CLASSES[daemon], ...args], {
    cwd: CLUSTER_FOLDER,
    env: { ...process.env, JAVA_HOME: javaHome(), HADOOP_USER_NAME: SUPERUSER },
    stdio: ["ignore", log, log],
    detached: true,
  });
  closeSync(log);
  writeFileSync(idFile(daemon), String(child.pid));
  child.unref();
}

/** The id may have gone to another process since, so its command line has to match too. */
function processIdOf(daemon: Daemon): number | undefined {
  if (!existsSync(idFile(daemon))) return undefined;
  const id = readFileSync(idFile(daemon), "utf8");
  const { stdout } = spawnSync("ps", ["-ww", "-o", "args=", "-p", id], { encoding: "utf8" });
  return stdout.includes(JAVA_OPTIONS_FILE) ? Number(id) : undefined;
}

export function isRunning(daemon: Daemon): boolean {
  return processIdOf(daemon) !== undefined;
}

export async function daemonEnded(daemon: Daemon): Promise<void> {
  while (isRunning(daemon)) await setTimeout(POLL_MS);
}

export async function stopDaemon(daemon: Daemon): Promise<void> {
  const id = processIdOf(daemon);
  if (id !== undefined) process.kill(id);
  await daemonEnded(daemon);
}

/** Waits until the JSON at `url` passes `isReady`. Throws, with its log, if one of the daemons ends first. */
export async function waitFor<Reply>(
  daemons: readonly Daemon[],
  url: string,
  isReady: (reply: Reply) => boolean,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  const check = async (): Promise<boolean> => isReady((await (await fetch(url)).json()) as Reply);
  while (!(await check().catch(() => false))) {
    const ended = daemons.find((daemon) => !isRunning(daemon));
    if (ended) throw new Error(`The ${ended} has ended:\n${readFileSync(logFile(ended), "utf8")}`);
    if (Date.now() > deadline) throw new Error(`${url} is not ready. See ${logFile(daemons[0]!)}`);
    await setTimeout(5 * POLL_MS);
  }
}
