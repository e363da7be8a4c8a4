import { randomBytes } from "node:crypto";
import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import { InContainer } from "../messages.ts";
import {
  displayName,
  isUber,
  type JobProperties,
  MASTER_MEGABYTES,
  MASTER_OPTIONS,
  type Submission,
} from "./job-properties.ts";
import type { Resource } from "./ship-runtime.ts";
import { writeText } from "./split-files.ts";

// What Hadoop's own client, YARNRunner, asks of YARN, in the words of the ResourceManager's REST API.

type Setting = (name: string) => string | undefined;

const jarsIn = (folder: string): string => `${folder}/*,${folder}/lib/*`;
const DEFAULT_CLASSPATHS = {
  "yarn.application.classpath": [
    "$HADOOP_CONF_DIR",
    jarsIn("$HADOOP_COMMON_HOME/share/hadoop/common"),
    jarsIn("$HADOOP_HDFS_HOME/share/hadoop/hdfs"),
    jarsIn("$HADOOP_YARN_HOME/share/hadoop/yarn"),
  ].join(","),
  "mapreduce.application.classpath": jarsIn("$HADOOP_MAPRED_HOME/share/hadoop/mapreduce"),
};
const ENVIRONMENTS = ["yarn.app.mapreduce.am.admin.user.env", "yarn.app.mapreduce.am.env"];

/** Hadoop takes both `A=1,B=2` in the property itself, and `A` as a last part of its name. */
function environment(settings: ReadonlyMap<string, string>): Map<string, string> {
  const variables = new Map<string, string>();
  for (const property of ENVIRONMENTS) {
    for (const [, name, value] of (settings.get(property) ?? "").matchAll(/(?:^|,)\s*(\w+)=([^,]*)/g))
      variables.set(name!, value!.trim());
    for (const [name, value] of settings)
      if (name.startsWith(`${property}.`)) variables.set(name.slice(property.length + 1), value);
  }
  const entries = Object.entries(DEFAULT_CLASSPATHS).flatMap(([name, usual]) =>
    (settings.get(name)?.trim() || usual).split(/\s*,\s*/),
  );
  return variables.set("CLASSPATH", ["$PWD", ...entries, variables.get("CLASSPATH") ?? []].flat().join(":"));
}

function command(setting: Setting): string {
  return [
    `bash ${InContainer.launcher} 2><LOG_DIR>/stderr &&`,
    "exec $JAVA_HOME/bin/java -Djava.io.tmpdir=$PWD/tmp",
    "-Dlog4j.configuration=container-log4j.properties -Dyarn.app.container.log.dir=<LOG_DIR>",
    "-Dyarn.app.container.log.filesize=0 -Dhadoop.root.logger=INFO,CLA -Dhadoop.root.logfile=syslog",
    // The master's web server needs this on Java 17, and Java 8 does not know it.
    "-XX:+IgnoreUnrecognizedVMOptions --add-opens=java.base/java.lang=ALL-UNNAMED",
    setting("yarn.app.mapreduce.am.admin-command-opts") ?? "",
    setting(MASTER_OPTIONS) ?? "-Xmx1024m",
    "org.apache.hadoop.mapreduce.v2.app.MRAppMaster 1><LOG_DIR>/stdout 2><LOG_DIR>/stderr",
  ].join(" ");
}

/** Pipes takes its password from the job's token, which the master makes only for tasks in other containers. */
function jobToken(): string {
  const out = new ByteWriter();
  for (const field of ["", randomBytes(20), "mapreduce.job", ""]) writeText(out, field);
  return Buffer.from(out.take()).toString("base64url");
}

function entries<Value>(pairs: Iterable<readonly [string, Value]>): {
  entry: { key: string; value: Value }[];
} {
  return { entry: [...pairs].map(([key, value]) => ({ key, value })) };
}

export function applicationSpec(
  applicationId: string,
  { plan, settings, site, resources }: Submission,
  properties: JobProperties,
  hadoopFiles: readonly Resource[],
): unknown {
  const all = new Map([...site, ...properties]);
  const localResources = [...resources, ...hadoopFiles].map(({ name, file, isPublic }) => {
    const resource = {
      resource: settings.hdfsUri + file.path,
      type: "FILE",
      visibility: isPublic ? "PUBLIC" : "APPLICATION",
      size: file.lengthBytes,
      timestamp: file.modifiedAtMs,
    };
    return [name, resource] as const;
  });
  return {
    "application-id": applicationId,
    "application-name": displayName(plan),
    "application-type": "MAPREDUCE",
    queue: settings.queue,
    "max-app-attempts": Number(all.get("mapreduce.am.max-attempts") ?? 2),
    resource: { memory: Number(all.get(MASTER_MEGABYTES) ?? 1536), vCores: 1 },
    "am-container-spec": {
      "local-resources": entries(localResources),
      environment: entries(environment(all)),
      commands: { command: command((name) => all.get(name)) },
      ...(isUber(plan) && { credentials: { tokens: entries([["JobToken", jobToken()]]) } }),
    },
  };
}
