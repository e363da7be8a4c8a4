import { builtInFileSystem, diskFiles } from "@howdah/hdfs";
import { putFiles } from "@howdah/hdfs/testing/files";
import type { ProgramSetup } from "@howdah/jobs/testing/run-program";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { type ShakeRequest, shake } from "../shake/shake.ts";
import { compareWorkerPath } from "./compare-worker-path.ts";

/** Shakes a program on the real compiler, sandbox and store. `ids` is every diagnosis in the report. */
export async function shakeProgram(setup: ProgramSetup & Pick<ShakeRequest, "onProgress">) {
  const { source, entry = "Main.ts", folder = temporaryDataFolder() } = setup;
  const hdfs = builtInFileSystem(folder, "student");
  const localFiles = diskFiles(temporaryPath());
  await putFiles(hdfs, setup.files ?? {});
  await putFiles(localFiles, setup.localFiles ?? {});
  for (const path of setup.folders ?? []) await hdfs.mkdirs(`${hdfs.workingDirectory}/${path}`);
  const sources = typeof source === "string" ? { [entry]: source } : source;
  const report = await shake({
    entry,
    readSource: typeof sources === "function" ? sources : (path) => sources[path],
    args: setup.args ?? [],
    fileSystem: hdfs,
    localFiles,
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    pool: await testPool({ spares: 1, ...setup.pool }),
    limits: setup.limits,
    signal: setup.signal,
    onProgress: setup.onProgress,
    compareWorkerPath,
  });
  const problems = report.failure?.problems ?? [];
  const diagnoses = [
    ...problems.map((problem) => problem.cause ?? problem),
    ...report.findings.map(({ advice }) => advice),
    ...report.advice,
  ];
  return { ...report, ids: diagnoses.map(({ id }) => id), hdfs, localFiles, folder };
}
