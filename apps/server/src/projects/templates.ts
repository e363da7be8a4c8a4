import { type Course, type ProjectTemplate, STARTER_ID } from "@howdah/course";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import type { FileSystem } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import type { User } from "@howdah/protocol/accounts";
import type { Project } from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import { notFound } from "../http/api-error.ts";
import type { ProjectList } from "./project-list.ts";

/** Makes projects from the course's templates and examples. */
export class Templates {
  constructor(
    private readonly context: FeatureContext,
    private readonly course: Course,
  ) {}

  async create(user: User, name: string, templateId: string): Promise<Project> {
    const template = this.find(templateId);
    await putSampleInput(this.context.fileSystemOf(user), template);
    return this.context.projects.editList(user, (list) => this.add(user, list, name, template));
  }

  /** Gives a user their first project, once only: one who deletes it is not given another. */
  async welcome(user: User): Promise<void> {
    const { folder, projects, fileSystemOf } = this.context;
    if (user.visitor || folder.sql("SELECT 1 FROM users WHERE id = ? AND is_welcomed").get(user.id)) return;
    const starter = this.find(STARTER_ID);
    await putSampleInput(fileSystemOf(user), starter);
    await projects.editList(user, (list) => {
      const claim = folder.sql("UPDATE users SET is_welcomed = 1 WHERE id = ? AND NOT is_welcomed");
      if (claim.run(user.id).changes > 0 && list.all().length === 0)
        this.add(user, list, starter.title.en, starter);
    });
  }

  private find(templateId: string): ProjectTemplate {
    const template = this.course.projects.find(({ id }) => id === templateId);
    if (!template) throw notFound();
    return template;
  }

  private add(user: User, list: ProjectList, name: string, template: ProjectTemplate): Project {
    const id = list.add(name);
    const { entries } = this.context.projects.open(user, id).read();
    for (const { path, text } of template.files) entries.write(path, text);
    list.setMainEntry(id, entries.find(template.mainFile)!.id);
    return list.get(id);
  }
}

/** A folder that the user already has is left alone, since a file added to it would change their results. */
async function putSampleInput(hdfs: FileSystem, { hdfsFiles }: ProjectTemplate): Promise<void> {
  const inHome = (path: string): string => `${hdfs.workingDirectory}/${path}`;
  try {
    const existing = await Promise.all(hdfsFiles.map(({ path }) => hdfs.stat(inHome(path.split("/")[0]!))));
    for (const { path, bytes } of hdfsFiles.filter((_, index) => !existing[index])) {
      await writeWhole(await hdfs.create(inHome(path), { overwrite: true }), (sink) => sink.write([bytes]));
    }
  } catch (error) {
    // A full or locked home must not keep a user from having a project. A run says that its input is missing.
    if (!(error instanceof FileSystemError)) throw error;
  }
}
