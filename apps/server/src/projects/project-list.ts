import type { User } from "@howdah/protocol/accounts";
import { type Project, projectLimits } from "@howdah/protocol/projects";
import type { DataFolder } from "@howdah/storage";
import { refusals } from "./errors.ts";
import { freeName } from "./names.ts";
import { keptSinceMs } from "./trash.ts";

interface DeletedProject {
  id: number;
  name: string;
  deletedAtMs: number;
}

const selectProjects = `
  SELECT id, name, (SELECT path FROM project_entries WHERE id = main_entry_id AND deletion_id IS NULL) AS mainFile
  FROM projects WHERE owner_id = ? AND deleted_at_ms IS NULL`;

/** One user's projects: no method here reaches another's. Change them only inside `ProjectService.editList`. */
export class ProjectList {
  constructor(
    private readonly folder: DataFolder,
    private readonly user: User,
  ) {}

  all(): Project[] {
    return this.folder
      .sql<Project>(`${selectProjects} ORDER BY changed_at_ms DESC, id DESC`)
      .all(this.user.id);
  }

  get(id: number): Project {
    const project = this.folder.sql<Project>(`${selectProjects} AND id = ?`).get(this.user.id, id);
    if (!project) throw refusals.projectNotFound();
    return project;
  }

  deleted(): DeletedProject[] {
    return this.folder
      .sql<DeletedProject>(`
        SELECT id, name, deleted_at_ms AS deletedAtMs FROM projects
        WHERE owner_id = ? AND deleted_at_ms >= ? ORDER BY deleted_at_ms DESC, id DESC`)
      .all(this.user.id, keptSinceMs());
  }

  add(name: string): number {
    const insert = this.folder.sql("INSERT INTO projects (owner_id, name, changed_at_ms) VALUES (?, ?, ?)");
    return Number(insert.run(this.user.id, this.admit(name), Date.now()).lastInsertRowid);
  }

  rename(id: number, name: string): void {
    if (this.get(id).name !== name && this.all().some((other) => other.name === name)) {
      throw refusals.nameTaken(name);
    }
    this.folder.sql("UPDATE projects SET name = ? WHERE id = ?").run(name, id);
  }

  setMainEntry(id: number, entryId: number): void {
    this.folder.sql("UPDATE projects SET main_entry_id = ? WHERE id = ?").run(entryId, this.get(id).id);
  }

  markChanged(id: number): void {
    this.folder.sql("UPDATE projects SET changed_at_ms = ? WHERE id = ?").run(Date.now(), this.get(id).id);
  }

  delete(id: number): void {
    const { sql } = this.folder;
    sql("UPDATE projects SET deleted_at_ms = ? WHERE id = ?").run(Date.now(), this.get(id).id);
    const kept = this.deleted().slice(0, projectLimits.projectsPerUser);
    sql(`
      DELETE FROM projects
      WHERE owner_id = ? AND deleted_at_ms IS NOT NULL AND id NOT IN (SELECT value ->> 'id' FROM json_each(?))`).run(
      this.user.id,
      JSON.stringify(kept),
    );
  }

  restore(id: number): Project {
    const project = this.deleted().find((candidate) => candidate.id === id);
    if (!project) throw refusals.projectNotFound();
    this.folder
      .sql("UPDATE projects SET deleted_at_ms = NULL, name = ? WHERE id = ?")
      .run(this.admit(project.name), id);
    return this.get(id);
  }

  /** Checks that there is room for one more project, and gives the name that it can have. */
  private admit(name: string): string {
    const projects = this.all();
    if (projects.length >= projectLimits.projectsPerUser) throw refusals.tooManyProjects();
    return freeName(name, (candidate) => projects.some((project) => project.name === candidate));
  }
}
