import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { reportText, trialText } from "@howdah/coach/shake/report-text";
import { shake } from "@howdah/coach/shake/shake";
import { sourceText } from "@howdah/compiler/source-text";
import { confinedDiskFiles } from "@howdah/hdfs/disk/confined-disk-files";
import type { ShakeReport, Verdict } from "@howdah/protocol/coach";
import { STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { CANNOT_JUDGE, judge } from "./judging.ts";
import { terminalLanguage } from "./language.ts";
import { ownerFiles } from "./owner-files.ts";

const EXIT_CODES: Record<Verdict, number> = { holds: 0, "no-job": 0, changes: 1, "cannot-run": CANNOT_JUDGE };

export async function shakeCommand({
  dataPath,
  location,
  args: [program, ...args],
}: Invocation): Promise<number> {
  const file = program === "streaming" ? STREAMING_ENTRY : program;
  if (file === undefined) throw usageError("howdah shake needs a program: howdah shake FILE.ts [ARGS]");
  if (file !== STREAMING_ENTRY && !existsSync(file))
    throw new CommandError(`${file}: No such file`, CANNOT_JUDGE);
  const path = resolve(file);
  return judge(dataPath, async (host, folder) => {
    const language = terminalLanguage();
    let printedTrials = 0;
    const printTrials = ({ trials }: ShakeReport): void => {
      const done = trials.filter(({ outcome }) => outcome !== "waiting");
      for (const trial of done.slice(printedTrials)) process.stdout.write(trialText(trial, language));
      printedTrials = done.length;
    };
    const confinement = {
      workingDirectory: process.cwd(),
      programFolder: dirname(path),
      args,
      dataFolder: dataPath,
    };
    const localFiles = confinedDiskFiles(confinement);
    const report = await shake({
      ...host,
      entry: basename(path),
      readSource: (name) => sourceText(localFiles.sourceBytes(name)),
      args,
      fileSystem: await ownerFiles(folder, location),
      localFiles,
      onProgress: printTrials,
    });
    printTrials(report);
    process.stdout.write(reportText(report, language));
    return EXIT_CODES[report.verdict];
  });
}
