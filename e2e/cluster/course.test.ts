import { join } from "node:path";
import { readFiles } from "@howdah/hdfs/testing/files";
import { runProgram } from "@howdah/jobs/testing/run-program";
import { expect, test } from "vitest";
import { readTree } from "../conformance/case.ts";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { emptyLocation } from "./testing/yarn-location.ts";

const USER = "howdah-student-c";
const PROJECT = join(REPOSITORY, "packages/course/content/projects/course-programs");
const localFiles = readTree(join(PROJECT, "files"));
const { configurations } = JSON.parse(String(localFiles["run.json"]));

test.each(configurations)(
  "$name leaves the same files on YARN as on the built-in location",
  async (chosen) => {
    const settings = Object.entries(chosen.settings ?? {}).map(([name, value]) => `-D${name}=${value}`);
    const setup = {
      source: (path: string) => localFiles[path]?.toString(),
      entry: chosen.program,
      args: [...settings, ...chosen.arguments.split(" ").filter(Boolean)],
      files: readTree(join(PROJECT, "hdfs")),
      localFiles,
      user: USER,
    };
    const builtIn = await runProgram(setup);
    const onCluster = await runProgram({ ...setup, location: (await emptyLocation(USER)).location });
    const resultOf = async (run: typeof builtIn) => ({
      exitCode: run.exitCode,
      hdfs: await readFiles(run.hdfs, "."),
      local: await readFiles(run.localFiles, "."),
    });

    expect([builtIn.problems, onCluster.problems]).toEqual([[], []]);
    expect(await resultOf(onCluster)).toEqual(await resultOf(builtIn));
    expect(onCluster.eventsOf("job-started").map((job) => job.location)).toEqual(
      builtIn.eventsOf("job-started").map(() => "lab"),
    );
  },
);
