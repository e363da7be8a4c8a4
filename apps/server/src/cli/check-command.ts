import { statSync } from "node:fs";
import { readDiskFolder } from "@howdah/labs/format/file-set";
import { loadLab } from "@howdah/labs/format/lab";
import { LabError } from "@howdah/labs/format/lab-error";
import { makeAnswerKey } from "@howdah/labs/marking/answer-key";
import { markProject } from "@howdah/labs/marking/mark-project";
import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import { inputText } from "@howdah/labs/marking/report-text";
import { markingWords } from "@howdah/protocol/diagnoses/marking-words";
import { labLimits } from "@howdah/protocol/labs";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { CANNOT_JUDGE, judge } from "./judging.ts";
import { terminalLanguage } from "./language.ts";

export async function checkCommand({ dataPath, args }: Invocation): Promise<number> {
  const [labPath, projectPath] = args;
  if (labPath === undefined || args.length > 2)
    throw usageError("howdah check needs a lab's folder: howdah check LAB [PROJECT]");
  for (const path of args) {
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status?.isDirectory())
      throw new CommandError(
        `${path}: ${status ? "Not a folder. Unpack a zip first." : "No such folder"}`,
        CANNOT_JUDGE,
      );
  }
  return judge(dataPath, async (host) => ((await check(labPath, projectPath, host).catch(explain)) ? 0 : 1));
}

function explain(error: unknown): never {
  throw error instanceof LabError ? new CommandError(error.words[terminalLanguage()], CANNOT_JUDGE) : error;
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
