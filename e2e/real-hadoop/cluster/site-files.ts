import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLUSTER_FOLDER, CONF_FOLDER } from "./cluster-folder.ts";

type Properties = Record<string, string | number | boolean>;

const LOG_SETTINGS = `log4j.rootLogger=\${hadoop.log.level},stderr
log4j.appender.stderr=org.apache.log4j.ConsoleAppender
log4j.appender.stderr.target=System.err
log4j.appender.stderr.layout=org.apache.log4j.PatternLayout
log4j.appender.stderr.layout.ConversionPattern=%d %p %c{1}: %m%n
`;

/** Hadoop fills this in from a system property, which tells the two DataNodes or NodeManagers apart. */
const OWN_FOLDER = `${CLUSTER_FOLDER}/data/\${daemon.name}`;
const ANY_PORT = "localhost:0";

export const PORT_NAMES = [
  "nameNode",
  "webHdfs",
  "resourceManager",
  "scheduler",
  "tracker",
  "resourceManagerWeb",
  "history",
  "historyWeb",
] as const;
export type Ports = Record<(typeof PORT_NAMES)[number], number>;

function sites(ports: Ports, classpath: string, containerOptions: string): Record<string, Properties> {
  const at = (name: keyof Ports): string => `localhost:${ports[name]}`;
  return {
    "core-site": {
      "fs.defaultFS": `hdfs://${at("nameNode")}`,
      // Cluster users have no account on this machine, so looking for their groups only starts processes.
      "hadoop.security.group.mapping": "org.apache.hadoop.security.NullGroupsMapping",
    },
    "hdfs-site": {
      "dfs.replication": 1,
      "dfs.namenode.name.dir": `file://${OWN_FOLDER}`,
      "dfs.namenode.http-address": at("webHdfs"),
      "dfs.namenode.safemode.extension": 0,
      "dfs.namenode.edits.noeditlogchannelflush": true,
      "dfs.datanode.data.dir": `file://${OWN_FOLDER}`,
      "dfs.datanode.hostname": "localhost",
      "dfs.datanode.address": ANY_PORT,
      "dfs.datanode.http.address": ANY_PORT,
      "dfs.datanode.ipc.address": ANY_PORT,
      // A file closes only once its last block is reported, and by default the client looks again after 400 ms.
      "dfs.client.block.write.locateFollowingBlock.initial.delay.ms": 10,
      "dfs.client.block.write.locateFollowingBlock.retries": 12,
    },
    "yarn-site": {
      "yarn.resourcemanager.hostname": "localhost",
      "yarn.resourcemanager.address": at("resourceManager"),
      "yarn.resourcemanager.scheduler.address": at("scheduler"),
      "yarn.resourcemanager.resource-tracker.address": at("tracker"),
      "yarn.resourcemanager.webapp.address": at("resourceManagerWeb"),
      "yarn.resourcemanager.admin.address": ANY_PORT,
      "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms": 250,
      "yarn.scheduler.minimum-allocation-mb": 512,
      "yarn.application.classpath": classpath,
      "yarn.nodemanager.hostname": "localhost",
      "yarn.nodemanager.localizer.address": ANY_PORT,
      "yarn.nodemanager.webapp.address": ANY_PORT,
      "yarn.nodemanager.local-dirs": `${OWN_FOLDER}/local`,
      "yarn.nodemanager.log-dirs": `${CLUSTER_FOLDER}/logs/\${daemon.name}`,
      "yarn.nodemanager.aux-services": "mapreduce_shuffle",
      "yarn.nodemanager.resource.memory-mb": 4096,
      "yarn.nodemanager.vmem-check-enabled": false,
      "yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage": 100,
    },
    "mapred-site": {
      "mapreduce.framework.name": "yarn",
      "mapreduce.application.classpath": classpath,
      "mapreduce.shuffle.port": 0,
      "mapreduce.jobhistory.address": at("history"),
      "mapreduce.jobhistory.webapp.address": at("historyWeb"),
      "mapreduce.jobhistory.admin.address": ANY_PORT,
      "mapreduce.client.submit.file.replication": 1,
      "mapreduce.client.completion.pollinterval": 250,
      "mapreduce.client.progressmonitor.pollinterval": 250,
      "mapreduce.admin.map.child.java.opts": containerOptions,
      "mapreduce.admin.reduce.child.java.opts": containerOptions,
      "yarn.app.mapreduce.am.admin-command-opts": containerOptions,
      "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms": 250,
    },
    "capacity-scheduler": {
      "yarn.scheduler.capacity.root.queues": "default",
      "yarn.scheduler.capacity.root.default.capacity": 100,
      "yarn.scheduler.capacity.maximum-am-resource-percent": 0.5,
      "yarn.scheduler.capacity.node-locality-delay": 0,
    },
  };
}

export function siteXml(properties: Properties): string {
  const lines = Object.entries(properties).map(
    ([key, value]) => `  <property><name>${key}</name><value>${value}</value></property>\n`,
  );
  return `<configuration>\n${lines.join("")}</configuration>\n`;
}

export function writeSiteFiles(ports: Ports, jars: readonly string[], containerOptions: string): void {
  mkdirSync(CONF_FOLDER, { recursive: true });
  const classpath = [CONF_FOLDER, ...jars].join(",");
  for (const [name, properties] of Object.entries(sites(ports, classpath, containerOptions))) {
    writeFileSync(join(CONF_FOLDER, `${name}.xml`), siteXml(properties));
  }
  writeFileSync(join(CONF_FOLDER, "log4j.properties"), LOG_SETTINGS);
}
