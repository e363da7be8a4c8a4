import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { javaOptions } from "../real-hadoop/local-runner.ts";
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
const ENOUGH_SECONDS = 20;

function jobSettings(workload: Workload, { overrides }: Setting): string[] {
  return [
    `-Dmapreduce.input.fileinputformat.split.maxsize=${SPLIT_BYTES}`,
    `-Dmapreduce.job.reduces=${workload.reducers ?? CORES}`,
    ...overrides,
  ];
}

export async function runOnHowdah(workload: Workload, setting: Setting): Promise<Outcome> {
  const env = { HOWDAH_DATA: join(setting.scratch, "data") };
  const howdah = (...args: string[]): Promise<Timing> =>
    timeProcess(process.execPath, [setting.cli, ...args], env);
  await howdah("fs", "-put", inputFolder(workload), "input");
  const timing = await repeat(async () => {
    await howdah("fs", "-rm", "-r", "-f", "-skipTrash", "run");
    const program = join(REPOSITORY, workload.program);
    return howdah("run", program, ...jobSettings(workload, setting), "input", "run/output");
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
    workload.javaClass ?? basename(workload.program, ".ts"),
    `-Dmapreduce.local.map.tasks.maximum=${CORES}`,
    `-Dmapreduce.local.reduce.tasks.maximum=${CORES}`,
    ...(workload.hadoopSettings ?? []),
    ...jobSettings(workload, setting),
    inputFolder(workload),
    output,
  ];
  const timing = await repeat(() => {
    rmSync(run, { recursive: true, force: true });
    return timeProcess("java", args);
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
