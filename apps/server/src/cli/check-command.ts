import { statSync } from "node:fs";
import { stopCompiler } from "@howdah/compiler/service";
import { readDiskFolder } from "@howdah/labs/format/file-set";
import { loadLab } from "@howdah/labs/format/lab";
import { makeAnswerKey } from "@howdah/labs/marking/answer-key";
import { markProject } from "@howdah/labs/marking/mark-project";
import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import { inputText } from "@howdah/labs/marking/report-text";
import { markingWords } from "@howdah/protocol/diagnoses/marking-words";
import { labLimits } from "@howdah/protocol/labs";
import { SandboxPool } from "@howdah/sandbox";
import { openDataFolder } from "@howdah/storage";
import { compareWorkerPath, workerPath } from "../installation.ts";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { terminalLanguage } from "./language.ts";

const CANNOT_MARK = 2;
const INTERRUPTED = 130;

export async function checkCommand({ dataPath, args }: Invocation): Promise<number> {
  const [labPath, projectPath] = args;
  if (labPath === undefined || args.length > 2)
    throw usageError("howdah check needs a lab's folder: howdah check LAB [PROJECT]");
  for (const path of args) {
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status?.isDirectory())
      throw new CommandError(
        `${path}: ${status ? "Not a folder. Unpack a zip first." : "No such folder"}`,
        CANNOT_MARK,
      );
  }
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());
  process.stdout.on("error", () => {});
  const folder = openDataFolder(dataPath);
  const pool = new SandboxPool({ workerPath, spares: 2 });
  try {
    const host = {
      pool,
      compareWorkerPath,
      makeScratchFolder: () => folder.makeTemporaryFolder(),
      signal: stop.signal,
    };
    return (await check(labPath, projectPath, host)) ? 0 : 1;
  } catch (error) {
    if (stop.signal.aborted) return INTERRUPTED;
    // Any other failure would exit with 1, which here accuses the project.
    throw new CommandError((error as Error).message, CANNOT_MARK);
  } finally {
    await Promise.all([pool.close(), stopCompiler(), folder.close()]);
  }
}

/** Whoever has the lab's folder has its hidden inputs, so their results are printed whole. */
async function check(labPath: string, projectPath: string | undefined, host: MarkingHost): Promise<boolean> {
  const language = terminalLanguage();
  const lab = await loadLab(labPath);
  const project =
    projectPath === undefined ? lab.solution : await readDiskFolder(projectPath, labLimits.work);
  const { marking, hidden } = await markProject(lab, await makeAnswerKey(lab, host), project, host);
  for (const [folder, results] of Object.entries({ visible: marking.visible, hidden }))
    for (const result of results)
      process.stdout.write(inputText(`${folder}/${result.name}`, result, language));
  process.stdout.write(`${markingWords[language].points(marking.points, marking.maxPoints)}\n`);
  return marking.passed;
}
