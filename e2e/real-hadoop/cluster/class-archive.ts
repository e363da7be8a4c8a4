import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { runTool } from "../run-tool.ts";
import { CLUSTER_FOLDER, type ClusterAddresses, SUPERUSER } from "./cluster-folder.ts";
import { waitFor } from "./daemons.ts";
import { archivePath, JAVA_OPTIONS_FILE } from "./jvm.ts";
import { siteXml } from "./site-files.ts";

const SAMPLE = "/tmp/class-archive";

/** Runs Hadoop's default job, which copies its input, in one JVM that lists the classes that it loads. */
async function listClasses(
  { webHdfsUrl, resourceManagerUrl }: ClusterAddresses,
  list: string,
): Promise<void> {
  const input = `${webHdfsUrl}/webhdfs/v1${SAMPLE}/input?op=CREATE&noredirect=true&user.name=${SUPERUSER}`;
  const { Location } = (await (await fetch(input, { method: "PUT" })).json()) as { Location: string };
  // A DataNode answers with an unasked-for "100 Continue", which `fetch` takes for a fault.
  const [response] = await once(request(Location, { method: "PUT" }).end("a line\n"), "response");
  await text(response);
  const jobFile = join(CLUSTER_FOLDER, "sample-job.xml");
  const job = {
    "mapreduce.job.name": "class archive",
    "mapreduce.job.ubertask.enable": true,
    "mapreduce.input.fileinputformat.inputdir": `${SAMPLE}/input`,
    "mapreduce.output.fileoutputformat.outputdir": `${SAMPLE}/output`,
    "yarn.app.mapreduce.am.command-opts": `-XX:DumpLoadedClassList=${list}`,
  };
  writeFileSync(jobFile, siteXml(job));
  const options = [`@${JAVA_OPTIONS_FILE}`, `-DHADOOP_USER_NAME=${SUPERUSER}`, "-Dhadoop.log.level=WARN"];
  runTool("java", [...options, "org.apache.hadoop.mapred.JobClient", "-submit", jobFile], { need: "a JDK" });
  await waitFor<{ apps: { app: [{ finalStatus: string }] } }>(
    ["resourcemanager"],
    `${resourceManagerUrl}/ws/v1/cluster/apps`,
    ({ apps }) => apps.app[0].finalStatus !== "UNDEFINED",
  );
}

/** A container's JVM spends most of its life loading classes. From an archive, made once, that is quick. */
export async function makeClassArchive(addresses: ClusterAddresses, jars: readonly string[]): Promise<void> {
  const archive = archivePath(jars);
  if (existsSync(archive)) return;
  console.error("Preparing an archive of Hadoop's classes");
  const growing = join(CLUSTER_FOLDER, "loaded-classes");
  await listClasses(addresses, growing);
  // The JVM may still be writing, and half a line would spoil the list.
  const lines = readFileSync(growing, "utf8");
  const list = `${growing}.whole`;
  writeFileSync(list, lines.slice(0, lines.lastIndexOf("\n") + 1));
  const unfinished = `${archive}.unfinished`;
  const options = [`-XX:SharedClassListFile=${list}`, `-XX:SharedArchiveFile=${unfinished}`];
  const { status } = spawnSync("java", ["-Xshare:dump", ...options, "-cp", jars.join(delimiter)], {
    stdio: "ignore",
  });
  if (status === 0) renameSync(unfinished, archive);
  else console.error("The archive could not be made, so containers will start more slowly.");
}
