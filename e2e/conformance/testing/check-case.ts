import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { copyTree, diskFiles } from "@howdah/hdfs";
import type { Location } from "@howdah/jobs";
import { runProgram } from "@howdah/jobs/testing/run-program";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect } from "vitest";
import { REPOSITORY } from "../../real-hadoop/cache.ts";
import { type Case, HOME, type JobCounters, jobCounters, readTree, SCRIPTS } from "../case.ts";
import { comparableFiles, plainMessage, withoutZeros } from "./comparable.ts";
import { TRUE_ADVICE } from "./true-diagnoses.ts";

type Run = Awaited<ReturnType<typeof runProgram>>;

const PROGRAM_FOLDERS = [
  "e2e/conformance/programs",
  "packages/course/content/projects/course-programs/files",
];

function readIfPresent(...path: string[]): string | undefined {
  return existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : undefined;
}

async function filesUnder(run: Run, path: string) {
  const copy = join(temporaryPath(), "copy");
  await copyTree(run.hdfs, path, diskFiles(copy), copy, {});
  return readTree(copy);
}

function countersOf(run: Run): JobCounters[] {
  const splits = new Map(run.eventsOf("job-started").map((job) => [job.jobId, job.maps]));
  const succeeded = run.eventsOf("job-ended").filter((job) => job.state === "succeeded");
  return succeeded.map((job) => jobCounters(splits.get(job.jobId)!, job.counters));
}

export function programOf(spec: Case) {
  if (isStreamingEntry(spec.program)) {
    const source = (path: string) => readIfPresent(SCRIPTS, path);
    return { entry: spec.program, source, localFiles: readTree(SCRIPTS) };
  }
  const paths = PROGRAM_FOLDERS.map((folder) => `${folder}/${spec.program}.ts`);
  return {
    entry: paths.find((path) => existsSync(join(REPOSITORY, path))),
    source: (path: string) => readIfPresent(REPOSITORY, path),
  };
}

/** Runs a case's TypeScript program, and expects of it what Hadoop did. */
export async function checkCase(spec: Case, uber: boolean, location?: Location) {
  const files = readTree(join(spec.folder, "hdfs"));
  const run = await runProgram({
    ...programOf(spec),
    args: uber ? spec.args : ["-Dmapreduce.job.ubertask.enable=false", ...spec.args],
    files,
    location,
    folders: spec.emptyDirs,
  });
  const messages = run.problems.map(({ message }) => message).join("\n");
  const jobs = run.eventsOf("job-started");

  expect(run.exitCode, messages).toBe(spec.exitCode);
  if (!uber) expect(jobs.filter((job) => job.uber)).toEqual([]);
  expect(run.stdout).toBe(readIfPresent(spec.folder, "stdout.txt") ?? "");
  if (spec.output) {
    const output = await filesUnder(run, `${HOME}/${spec.output}`);
    expect(comparableFiles(spec, output)).toEqual(
      comparableFiles(spec, readTree(join(spec.folder, "expected"))),
    );
  }
  const recorded: JobCounters[] = JSON.parse(readIfPresent(spec.folder, "counters.json")!);
  expect(countersOf(run).map(withoutZeros)).toEqual(recorded.map(withoutZeros));

  if (spec.exitCode === 0 && !location)
    expect(run.eventsOf("advice").map(({ advice }) => advice.id)).toEqual(TRUE_ADVICE[spec.name] ?? []);
  if (spec.failsAt) {
    expect(messages).toContain(plainMessage(readIfPresent(spec.folder, "error.txt")!));
    expect(run.eventsOf("job-ended").map(({ state }) => state)).toEqual(
      spec.failsAt === "task" ? ["failed"] : [],
    );
  }
  if (spec.exitCode !== 0) expect(await filesUnder(run, HOME)).toEqual(files);
}
