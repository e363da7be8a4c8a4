import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { onTestFinished } from "vitest";
import { SUPERUSER } from "../../real-hadoop/cluster/cluster-folder.ts";
import { JAVA_OPTIONS_FILE } from "../../real-hadoop/cluster/jvm.ts";
import { freePorts } from "../../real-hadoop/cluster/mini-cluster.ts";
import { siteXml } from "../../real-hadoop/cluster/site-files.ts";

const PASSWORD = "for-tests";

function makeCertificate(keyStore: string) {
  const keytool = (words: string) =>
    execFileSync("keytool", [...words.split(" "), "-storepass", PASSWORD, "-keystore", keyStore], {
      encoding: "utf8",
      stdio: "pipe",
    });
  keytool("-genkeypair -keyalg EC -dname CN=localhost -ext SAN=dns:localhost");
  return keytool("-exportcert -rfc");
}

/**
 * A second, smaller HDFS, which speaks only HTTPS and whose `/user` is closed, as on a new cluster.
 * It is the test's own, so the test may stop it. It takes some seconds more to answer.
 */
export async function startSecureHdfs() {
  const folder = temporaryPath();
  const keyStore = join(folder, "keys.p12");
  const certificate = makeCertificate(keyStore);
  const ports = await freePorts();
  const hdfsUri = `hdfs://localhost:${ports.nameNode}`;
  const sites = {
    "core-site": { "fs.defaultFS": hdfsUri, "hadoop.tmp.dir": folder },
    "hdfs-site": {
      "dfs.replication": 1,
      "dfs.http.policy": "HTTPS_ONLY",
      "dfs.namenode.https-address": `localhost:${ports.webHdfs}`,
      "dfs.datanode.hostname": "localhost",
      "dfs.datanode.address": "localhost:0",
      "dfs.datanode.https.address": "localhost:0",
      "dfs.datanode.ipc.address": "localhost:0",
    },
    "ssl-server": {
      "ssl.server.keystore.location": keyStore,
      "ssl.server.keystore.type": "pkcs12",
      "ssl.server.keystore.password": PASSWORD,
      "ssl.server.keystore.keypassword": PASSWORD,
    },
  };
  for (const [name, properties] of Object.entries(sites))
    writeFileSync(join(folder, `${name}.xml`), siteXml(properties));

  function start(daemon: string, ...args: string[]) {
    // The boot path comes before the class path, which holds the mini cluster's site files.
    const options = [
      `@${JAVA_OPTIONS_FILE}`,
      `-Xbootclasspath/a:${folder}`,
      "-Xmx256m",
      "-Dhadoop.log.level=ERROR",
    ];
    const java = spawn("java", [...options, `org.apache.hadoop.hdfs.server.${daemon}`, ...args], {
      cwd: folder,
      env: { ...process.env, HADOOP_USER_NAME: SUPERUSER },
      stdio: ["ignore", "ignore", "inherit"],
    });
    const ended = once(java, "exit");
    const stop = async () => {
      java.kill("SIGKILL");
      await ended;
    };
    onTestFinished(stop);
    return { ended, stop };
  }
  await start("namenode.NameNode", "-format", "-nonInteractive").ended;
  const nameNode = start("namenode.NameNode");
  start("datanode.DataNode");
  return { hdfsUri, url: `https://localhost:${ports.webHdfs}`, certificate, stopNameNode: nameNode.stop };
}
