import { writeWhole } from "@howdah/hdfs/copy-tree";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { FileSet } from "@howdah/labs/format/file-set";
import { LabError } from "@howdah/labs/format/lab-error";
import { placedInputs, starterProject, visibleFiles } from "@howdah/labs/format/student-copy";
import { listAnswer, readAnswer } from "@howdah/labs/marking/answer";
import type { User } from "@howdah/protocol/accounts";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import { labLimits } from "@howdah/protocol/labs";
import type { FeatureContext } from "../feature.ts";
import { moveToTrash } from "../files/trash.ts";
import { UserTurns } from "../user-turns.ts";
import { refusals } from "./errors.ts";
import type { LabService } from "./lab-service.ts";
import type { OpenLab } from "./lab-shelf.ts";
import type { LabRow } from "./lab-store.ts";
import { readProject, writeProject } from "./project-files.ts";

/** Where a lab's visible inputs go, below a user's HDFS home. */
export function inputsFolder({ id, courseName }: LabRow): string {
  return `labs/${courseName ?? `lab-${id}`}`;
}

/** A user's own copy of a lab: a project, and the visible inputs in their HDFS. */
export class Workspaces {
  private readonly starts = new UserTurns();

  constructor(
    private readonly context: FeatureContext,
    private readonly labs: LabService,
  ) {}

  /** Gives the project. One that the user has is never changed: `afresh` makes another beside it. */
  start(user: User, { row, lab }: OpenLab, language: Language, afresh: boolean): Promise<number> {
    const { context, labs } = this;
    return this.starts.run(user.id, async () => {
      let projectId = afresh ? undefined : labs.progress.find(row.id, user.id)?.projectId;
      if (!projectId) {
        const files = starterProject(lab, inputsFolder(row));
        const { id } = await writeProject(context, user, lab.title[language], files, lab.open ?? lab.program);
        await labs.edit(row, user.id, () => labs.progress.start(row.id, user.id, id));
        projectId = id;
      }
      await putInputs(context.fileSystemOf(user), { row, lab });
      await labs.edit(row, user.id, () => labs.progress.setInputsVersion(row.id, user.id, row.version));
      return projectId;
    });
  }

  /** What is marked: the project, or the folder of the user's HDFS that the lab asks for. */
  async read(user: User, { row, lab }: OpenLab, unsaved?: Record<string, string>): Promise<FileSet> {
    const projectId = this.labs.progress.find(row.id, user.id)?.projectId;
    if (!projectId) throw refusals.notStarted();
    try {
      if (lab.answer !== "hdfs")
        return await readProject(this.context, user, projectId, labLimits.work, unsaved);
      const hdfs = this.context.fileSystemOf(user);
      const files = await listAnswer(hdfs, `${hdfs.workingDirectory}/${lab.output}`);
      return await readAnswer(files ?? [], labLimits.work);
    } catch (error) {
      throw error instanceof LabError ? refusals.workTooLarge() : error;
    }
  }
}

/** An earlier copy goes to the trash, with whatever the user has added to it. */
async function putInputs(hdfs: FileSystem, { row, lab }: OpenLab): Promise<void> {
  const folder = `${hdfs.workingDirectory}/${inputsFolder(row)}`;
  for (const { path, files } of placedInputs(lab, folder))
    if (files.size > 0 && (await hdfs.stat(path))) await moveToTrash(hdfs, path);
  for (const [path, bytes] of visibleFiles(lab, folder))
    await writeWhole(await hdfs.create(path), (sink) => sink.write([bytes]));
}
