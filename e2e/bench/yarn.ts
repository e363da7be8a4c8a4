import { deepStrictEqual } from "node:assert";
import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { CONF_FOLDER } from "../real-hadoop/cluster/cluster-folder.ts";
import { JAVA_OPTIONS_FILE } from "../real-hadoop/cluster/jvm.ts";
import { withCluster } from "../real-hadoop/cluster/mini-cluster.ts";
import { compiledPrograms } from "../real-hadoop/local-runner.ts";
import { runTool } from "../real-hadoop/run-tool.ts";
import { digestOutput } from "./digest-output.ts";
import { type Bench, type Figure, median } from "./figure.ts";
import { type Timing, timeProcess } from "./time-process.ts";
import { textFolder, WORD_COUNT } from "./workloads.ts";

const MEGABYTES = Number(process.env.HOWDAH_BENCH_YARN_MB ?? 400);
const ROUNDS = Number(process.env.HOWDAH_BENCH_YARN_ROUNDS ?? 3);
const PREFIX = "bench-";
const REDUCERS = "-Dmapreduce.job.reduces=2";
/** The mini cluster's JVMs compile only lightly, which would be unfair on tasks that do their work in Java. */
const FULL_COMPILER = ["map", "reduce"].map(
  (kind) => `-Dmapreduce.${kind}.java.opts=-XX:TieredStopAtLevel=4`,
);

async function timeBothSides({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = (...args: string[]): Promise<Timing> =>
    timeProcess(process.execPath, [cli, ...args], { HOWDAH_DATA: join(scratch, "data") });
  const fs = (...args: string[]): Promise<Timing> => howdah("fs", "--location", "lab", ...args);
  const jar = join(scratch, "programs.jar");
  runTool("jar", ["cf", jar, "-C", compiledPrograms(), "."], { need: "a JDK" });
  const hadoopJar = [
    `@${JAVA_OPTIONS_FILE}`,
    "-Dhadoop.log.level=WARN",
    "org.apache.hadoop.util.RunJar",
    jar,
  ];
  const sides = {
    typescript: (...paths: string[]) =>
      howdah("run", "--location", "lab", join(REPOSITORY, WORD_COUNT), REDUCERS, ...paths),
    java: (...paths: string[]) =>
      timeProcess(
        "java",
        [...hadoopJar, "WordCount", `-Dmapreduce.job.jar=${jar}`, ...FULL_COMPILER, REDUCERS, ...paths],
        { HADOOP_USER_NAME: `${PREFIX}owner` },
      ),
  };

  const text = join(scratch, "text.txt");
  const whole = join(textFolder(400), "text.txt");
  await pipeline(createReadStream(whole, { end: Math.round(MEGABYTES * 1e6) - 1 }), createWriteStream(text));
  await howdah("location", "add", "lab", "--from", CONF_FOLDER, "--user-prefix", PREFIX);
  await fs("-put", "-f", text, "text.txt");

  // The first round also ships Howdah's runtime to the nodes, which the median leaves out.
  const seconds = { typescript: [] as number[], java: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await fs("-rm", "-r", "-f", "-skipTrash", "run");
    for (const side of ["typescript", "java"] as const)
      seconds[side].push((await sides[side]("text.txt", `run/${side}`)).seconds);
  }
  await fs("-get", "run", join(scratch, "run"));
  await fs("-rm", "-r", "-skipTrash", "run", "text.txt");
  const digestOf = (side: string) => digestOutput(join(scratch, "run", side));
  deepStrictEqual(await digestOf("typescript"), await digestOf("java"), "The two outputs differ.");
  const name = `WordCount of ${MEGABYTES} MB on YARN, beside Java's on the same cluster`;
  return [{ name, value: median(seconds.typescript), unit: "s", hadoop: median(seconds.java) }];
}

export function measure(bench: Bench): Promise<Figure[]> {
  return withCluster(() => timeBothSides(bench));
}
