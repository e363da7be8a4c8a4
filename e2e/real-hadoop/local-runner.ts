import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cachedFolder, fingerprint, REPOSITORY } from "./cache.ts";
import { runTool } from "./run-tool.ts";

const HERE = join(REPOSITORY, "e2e/real-hadoop");
const POM = join(HERE, "pom.xml");
const JAVA_FOLDERS = ["e2e/conformance/java", "e2e/bench/java"].map((folder) => join(REPOSITORY, folder));

export const STREAMING_CLASS = "org.apache.hadoop.streaming.HadoopStreaming";

export function hadoopVersion(): string {
  return /<hadoop\.version>(.*)</.exec(readFileSync(POM, "utf8"))![1]!;
}

/**
 * What `java` takes before a class's name, to run it on Hadoop's local runner. The first call fetches
 * Hadoop from Maven Central and compiles the Java programs.
 */
export function javaOptions(temporaryFolder: string, logLevel: "INFO" | "WARN"): string[] {
  const jars = join(installJars(POM), "*");
  return [
    ...["-cp", [join(HERE, "conf"), compiledPrograms(), jars].join(delimiter)],
    `-Djava.io.tmpdir=${temporaryFolder}`,
    `-Dhadoop.log.level=${logLevel}`,
    "-Dfile.encoding=UTF-8",
  ];
}

/** A folder with every jar that the POM depends on. */
export function installJars(pom: string): string {
  return cachedFolder(`hadoop/jars-${fingerprint([pom])}`, (folder) => {
    const args = ["-q", "-B", "-f", pom, "dependency:copy-dependencies", `-DoutputDirectory=${folder}`];
    runTool("mvn", args, { need: "Maven" });
  });
}

/** A folder with the classes of the Java programs. */
export function compiledPrograms(): string {
  const jars = join(installJars(POM), "*");
  const sources = JAVA_FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return cachedFolder(`hadoop/classes-${fingerprint([POM, ...sources])}`, (folder) => {
    const args = ["-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", jars, "-d", folder, ...sources];
    runTool("javac", args, { need: "a JDK, 17 or later" });
  });
}
