import { EventEmitter } from "node:events";
import { NOT_SOURCE } from "@howdah/compiler/source-text";
import type { AppendableTree } from "@howdah/hdfs/file-system";
import type { User } from "@howdah/protocol/accounts";
import type { Project } from "@howdah/protocol/projects";
import type { DataFolder } from "@howdah/storage";
import { visitReadOnly } from "../http/api-error.ts";
import type { Visits } from "../visits/visits.ts";
import { Entries } from "./entries.ts";
import { projectFileTree } from "./file-tree.ts";
import type { OpenProject, ProjectHandle } from "./project-handle.ts";
import { ProjectList } from "./project-list.ts";
import { Trash } from "./trash.ts";

/** The way in to projects. Another user's project is refused as if it did not exist. */
export class ProjectService {
  /** Emits a user's id after any change to their projects. */
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly folder: DataFolder,
    private readonly visits: Visits,
  ) {}

  listOf(user: User): ProjectList {
    return new ProjectList(this.folder, user);
  }

  get(user: User, projectId: number): Project {
    return this.listOf(user).get(projectId);
  }

  open(user: User, projectId: number): ProjectHandle {
    const read = (): OpenProject => {
      this.get(user, projectId);
      const entries = new Entries(this.folder, projectId);
      return { entries, trash: new Trash(this.folder, projectId, entries) };
    };
    return {
      blobs: this.folder.blobs,
      read,
      edit: (work) =>
        this.editList(user, (list) => {
          const project = read();
          const result = work(project);
          project.entries.checkLimits();
          list.markChanged(projectId);
          return result;
        }),
    };
  }

  /** One durable transaction, which a refusal undoes whole. */
  async editList<T>(user: User, work: (list: ProjectList) => T): Promise<T> {
    if (user.visitor) throw visitReadOnly();
    const result = await this.folder.commit(() => work(this.listOf(user)));
    this.changes.emit(String(user.id));
    this.folder.tidySoon();
    return result;
  }

  /** Gives the way to stop. */
  watch(user: User, listener: () => void): () => void {
    this.changes.on(String(user.id), listener);
    return () => this.changes.off(String(user.id), listener);
  }

  /** The project's text files as they are now, whatever is saved afterwards, with `unsaved` ones in their place. */
  sources(
    user: User,
    projectId: number,
    unsaved: Readonly<Record<string, string>> = {},
  ): (path: string) => string | undefined {
    const { entries } = this.open(user, projectId).read();
    const files = entries.all().filter(({ revision }) => revision !== null);
    const texts = new Map(files.map((entry) => [entry.path, entries.textOf(entry) ?? NOT_SOURCE]));
    for (const [path, text] of Object.entries(unsaved)) texts.set(path, text);
    return (path) => texts.get(path);
  }

  fileTree(user: User, projectId: number): AppendableTree {
    this.get(user, projectId);
    return this.visits.localFilesOf(user, projectId, projectFileTree(this.open(user, projectId)));
  }
}
