import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "../cache.ts";
import { installJars } from "../local-runner.ts";
import { CLUSTER_FOLDER, CONF_FOLDER } from "./cluster-folder.ts";

const POM = fileURLToPath(new URL("pom.xml", import.meta.url));

/** For `java @FILE`: the class path and the options of every JVM in the cluster. */
export const JAVA_OPTIONS_FILE = join(CLUSTER_FOLDER, "java-options");

/** Many short-lived JVMs share a few cores, so compiling well costs more than it gains. */
const FRUGAL = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

export function javaHome(): string {
  const { stderr } = spawnSync("java", ["-XshowSettings:properties", "-version"], { encoding: "utf8" });
  const home = /java\.home = (.*)/.exec(stderr ?? "")?.[1];
  if (!home) throw new Error("Cannot run java. This needs a JDK, 17 or later.");
  return home;
}

/** Fetches Hadoop, the first time. */
export function clusterJars(): string[] {
  const folder = installJars(POM);
  // Of the test jars, only that of HDFS is needed: no other holds the files of its web servers.
  return readdirSync(folder)
    .filter((name) => !name.endsWith("-tests.jar") || name.startsWith("hadoop-hdfs"))
    .map((name) => join(folder, name))
    .sort((a, b) => Number(a.endsWith("-tests.jar")) - Number(b.endsWith("-tests.jar")));
}

/** An archive fits one JDK and one set of jars. */
export function archivePath(jars: readonly string[]): string {
  return `${dirname(jars[0]!)}-${fingerprint([join(javaHome(), "release")])}.jsa`;
}

export function writeJavaOptions(jars: readonly string[]): void {
  // A container finds the jar of a Java job in its working folder.
  const classpath = [...jars, CONF_FOLDER, "job.jar/job.jar"].join(delimiter);
  const archive = archivePath(jars);
  const options = [
    ...FRUGAL,
    ...(existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : []),
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
    "-Djava.net.preferIPv4Stack=true",
    "-cp",
    classpath,
  ];
  writeFileSync(JAVA_OPTIONS_FILE, options.map((option) => `${JSON.stringify(option)}\n`).join(""));
}
