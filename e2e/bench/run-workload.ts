import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { javaOptions, STREAMING_CLASS } from "../real-hadoop/local-runner.ts";
import { digestOutput } from "./digest-output.ts";
import { median } from "./figure.ts";
import { type Timing, timeProcess } from "./time-process.ts";
import { inputFolder, type Workload } from "./workloads.ts";

export interface Outcome extends Timing {
  digests: Record<string, string>;
}

export interface Setting {
  cli: string;
  scratch: string;
  /** `-Dname=value` arguments for both sides, which override the workload's. */
  overrides: string[];
}

const CORES = availableParallelism();
/** The built-in HDFS's block size. */
const SPLIT_BYTES = 16 * 1024 * 1024;
const MOST_RUNS = 5;
const ENOUGH_SECONDS = 5;

/** Splits of equal size that fit in a block, and keep all cores busy to the end. */
function mapsFor(workload: Workload): number {
  const folder = inputFolder(workload);
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  return bytes <= SPLIT_BYTES ? 1 : CORES * Math.ceil(bytes / SPLIT_BYTES / CORES);
}

function jobSettings(workload: Workload, { overrides }: Setting): string[] {
  return [
    `-Dmapreduce.input.fileinputformat.split.maxsize=${SPLIT_BYTES}`,
    // The older API, which Streaming uses, has no largest split. It aims at a number of maps.
    ...(isStreaming(workload) ? [`-Dmapreduce.job.maps=${mapsFor(workload)}`] : []),
    `-Dmapreduce.job.reduces=${workload.reducers ?? CORES}`,
    ...(workload.settings ?? []),
    ...overrides,
  ];
}

function isStreaming({ program }: Workload): boolean {
  return !program.endsWith(".ts");
}

function jobArguments(workload: Workload, input: string, output: string): string[] {
  if (!isStreaming(workload)) return [input, output];
  const files = ["mapper.py", "reducer.py"].map((name) => join(REPOSITORY, workload.program, name));
  return [
    ...["-files", files.join(","), "-input", input, "-output", output],
    ...["-mapper", "python3 mapper.py", "-reducer", "python3 reducer.py"],
  ];
}

/** The interpreter itself comes first, since a version manager's wrapper would be timed at every task. */
function pathWithPython(): string {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  return dirname(python.trim()) + delimiter + process.env.PATH;
}

export async function runOnHowdah(workload: Workload, setting: Setting): Promise<Outcome> {
  const env = { HOWDAH_DATA: join(setting.scratch, "data") };
  const howdah = (...args: string[]): Promise<Timing> =>
    timeProcess(process.execPath, [setting.cli, ...args], env);
  await howdah("fs", "-put", inputFolder(workload), "input");
  const timing = await repeat(async () => {
    await howdah("fs", "-rm", "-r", "-f", "-skipTrash", "run");
    const command = isStreaming(workload) ? ["streaming"] : ["run", join(REPOSITORY, workload.program)];
    return howdah(
      ...command,
      ...jobSettings(workload, setting),
      ...jobArguments(workload, "input", "run/output"),
    );
  });
  const output = join(setting.scratch, "howdah-output");
  await howdah("fs", "-get", "run/output", output);
  return { ...timing, digests: await digestOutput(output, workload.unorderedValues) };
}

export async function runOnHadoop(workload: Workload, setting: Setting): Promise<Outcome> {
  const run = join(setting.scratch, "hadoop-run");
  const output = join(run, "output");
  const args = [
    ...javaOptions(setting.scratch, "WARN"),
    isStreaming(workload) ? STREAMING_CLASS : (workload.javaClass ?? basename(workload.program, ".ts")),
    `-Dmapreduce.local.map.tasks.maximum=${CORES}`,
    `-Dmapreduce.local.reduce.tasks.maximum=${CORES}`,
    ...(workload.hadoopSettings ?? []),
    ...jobSettings(workload, setting),
    ...jobArguments(workload, inputFolder(workload), output),
  ];
  const env = isStreaming(workload) ? { PATH: pathWithPython() } : {};
  const timing = await repeat(() => {
    rmSync(run, { recursive: true, force: true });
    return timeProcess("java", args, env, setting.scratch);
  });
  return { ...timing, digests: await digestOutput(output, workload.unorderedValues) };
}

/** The median time and the highest peaks, of as many runs as fit. */
async function repeat(run: () => Promise<Timing>): Promise<Timing> {
  const timings: Timing[] = [];
  for (
    let spent = 0;
    timings.length < MOST_RUNS && spent < ENOUGH_SECONDS;
    spent += timings.at(-1)!.seconds
  ) {
    timings.push(await run());
  }
  const highest = (field: keyof Timing): number | undefined =>
    Math.max(...timings.map((timing) => timing[field] ?? 0)) || undefined;
  return {
    seconds: median(timings.map(({ seconds }) => seconds)),
    peakMegabytes: highest("peakMegabytes"),
    workerPeakMegabytes: highest("workerPeakMegabytes"),
  };
}
