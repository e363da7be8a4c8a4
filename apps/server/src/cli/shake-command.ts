import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { reportText, trialText } from "@howdah/coach/shake/report-text";
import { shake } from "@howdah/coach/shake/shake";
import { stopCompiler } from "@howdah/compiler/service";
import { sourceText } from "@howdah/compiler/source-text";
import { confinedDiskFiles } from "@howdah/hdfs/disk/confined-disk-files";
import type { ShakeReport, Verdict } from "@howdah/protocol/coach";
import { STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { SandboxPool } from "@howdah/sandbox";
import { openDataFolder } from "@howdah/storage";
import { compareWorkerPath, workerPath } from "../installation.ts";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { terminalLanguage } from "./language.ts";
import { ownerFiles } from "./owner-files.ts";

const CANNOT_RUN = 2;
const INTERRUPTED = 130;
const EXIT_CODES: Record<Verdict, number> = { holds: 0, "no-job": 0, changes: 1, "cannot-run": CANNOT_RUN };

export async function shakeCommand({
  dataPath,
  location,
  args: [program, ...args],
}: Invocation): Promise<number> {
  const file = program === "streaming" ? STREAMING_ENTRY : program;
  if (file === undefined) throw usageError("howdah shake needs a program: howdah shake FILE.ts [ARGS]");
  if (file !== STREAMING_ENTRY && !existsSync(file))
    throw new CommandError(`${file}: No such file`, CANNOT_RUN);
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());
  // The exit code still counts when the reader, such as `head`, has gone away.
  process.stdout.on("error", () => {});
  const pool = new SandboxPool({ workerPath, spares: 2 });
  try {
    return EXIT_CODES[await shakeFile({ dataPath, location }, resolve(file), args, pool, stop.signal)];
  } catch (error) {
    if (stop.signal.aborted) return INTERRUPTED;
    // Any other failure would exit with 1, which here accuses the program.
    throw new CommandError((error as Error).message, CANNOT_RUN);
  } finally {
    await Promise.all([pool.close(), stopCompiler()]);
  }
}

async function shakeFile(
  { dataPath, location }: Omit<Invocation, "args">,
  file: string,
  args: string[],
  pool: SandboxPool,
  signal: AbortSignal,
): Promise<Verdict> {
  const language = terminalLanguage();
  const folder = openDataFolder(dataPath);
  let printedTrials = 0;
  const printTrials = ({ trials }: ShakeReport): void => {
    const done = trials.filter(({ outcome }) => outcome !== "waiting");
    for (const trial of done.slice(printedTrials)) process.stdout.write(trialText(trial, language));
    printedTrials = done.length;
  };
  try {
    const confinement = {
      workingDirectory: process.cwd(),
      programFolder: dirname(file),
      args,
      dataFolder: dataPath,
    };
    const localFiles = confinedDiskFiles(confinement);
    const report = await shake({
      entry: basename(file),
      readSource: (path) => sourceText(localFiles.sourceBytes(path)),
      args,
      fileSystem: await ownerFiles(folder, location),
      localFiles,
      makeScratchFolder: () => folder.makeTemporaryFolder(),
      pool,
      compareWorkerPath,
      signal,
      onProgress: printTrials,
    });
    printTrials(report);
    process.stdout.write(reportText(report, language));
    return report.verdict;
  } finally {
    await folder.close();
  }
}
