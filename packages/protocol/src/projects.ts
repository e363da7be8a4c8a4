import { z } from "zod";
import { Localized } from "./localized.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";
import { ZipQuery } from "./zips.ts";

export const projectLimits = {
  projectsPerUser: 100,
  entriesPerProject: 2000,
  path: { nameBytes: 255, levels: 32, characters: 1024 },
  projectBytes: 64 * 2 ** 20,
  /** A larger file is kept, but not offered as text. */
  textBytes: 2 ** 20,
  /** A browser holds all the text of its project. */
  projectTextBytes: 16 * 2 ** 20,
  keptDeletedDays: 30,
} as const;

/** Each has the details that its message needs: `path`, `name` or `limit`. */
export type ProjectErrorCode =
  | "project-not-found"
  | "project-name-taken"
  | "too-many-projects"
  | "project-path-invalid"
  /** details: path, nameBytes, levels, characters */
  | "project-path-too-long"
  | "project-path-missing"
  | "project-path-taken"
  | "project-parent-is-file"
  | "project-move-into-itself"
  | "project-too-many-entries"
  | "project-too-large"
  | "project-too-much-text"
  | "project-text-too-large"
  | "project-version-gone"
  | "class-name-invalid"
  | "save-conflict";

export const ProjectId = z.int().positive();
export type ProjectId = z.infer<typeof ProjectId>;

/** Relative to the project, with `/` between names: `src/WordCount.ts`. */
export const ProjectPath = z.string().min(1).max(projectLimits.path.characters);

export const Project = z.object({
  id: ProjectId,
  name: z.string(),
  /** The file to open first, where the project came with one. */
  mainFile: z.string().nullable(),
});
export type Project = z.infer<typeof Project>;

export const ProjectFolder = z.object({ kind: z.literal("folder"), path: z.string() });

export const ProjectFile = z.object({
  kind: z.literal("file"),
  path: z.string(),
  /** Stays the same when the file is renamed or moved. */
  id: z.int(),
  /** Grows with each change of contents, and is never used twice. */
  revision: z.int(),
  sizeBytes: z.int(),
  /** With its line endings and byte order mark. Null if the file is not UTF-8, or too large to edit. */
  text: z.string().nullable(),
});
export type ProjectFile = z.infer<typeof ProjectFile>;

export const ProjectEntry = z.discriminatedUnion("kind", [ProjectFolder, ProjectFile]);
export type ProjectEntry = z.infer<typeof ProjectEntry>;

export const ProjectParams = z.object({ projectId: z.coerce.number().pipe(ProjectId) });

export const listProjects = route({
  method: "GET",
  path: "/projects",
  summary: "The user's projects, the last changed first",
  access: "workspace",
  response: z.array(Project),
});

const ProjectName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u);

export const listProjectTemplates = route({
  method: "GET",
  path: "/project-templates",
  summary: "The templates and examples that a project can start from",
  access: "signed-in",
  response: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["template", "example"]),
      title: Localized,
      description: Localized,
    }),
  ),
});

export const createProject = route({
  method: "POST",
  path: "/projects",
  summary: "Make a project, and put its sample input in HDFS. A name that is taken gets a number",
  access: "signed-in",
  body: z.object({ name: ProjectName, templateId: z.string().max(100) }),
  response: Project,
});

export const importProject = route({
  method: "POST",
  path: "/project-imports",
  summary: "Make a project from a zip. A name that is taken gets a number",
  access: "signed-in",
  query: ZipQuery.extend({ name: ProjectName }),
  body: "bytes",
  response: Project,
});

export const exportProject = route({
  method: "GET",
  path: "/projects/:projectId/zip",
  summary: "Download a project as a zip",
  access: "workspace",
  params: ProjectParams,
  response: "bytes",
});

export const renameProject = route({
  method: "PATCH",
  path: "/projects/:projectId",
  summary: "Rename a project",
  access: "signed-in",
  params: ProjectParams,
  body: z.object({ name: ProjectName }),
});

export const deleteProject = route({
  method: "DELETE",
  path: "/projects/:projectId",
  summary: "Delete a project, which can be restored for a while",
  access: "signed-in",
  params: ProjectParams,
});

export const listDeletedProjects = route({
  method: "GET",
  path: "/deleted-projects",
  summary: "The projects that can be restored, the last deleted first",
  access: "workspace",
  response: z.array(z.object({ id: ProjectId, name: z.string(), deletedAtMs: z.number() })),
});

export const restoreProject = route({
  method: "POST",
  path: "/deleted-projects/:projectId/restore",
  summary: "Bring back a deleted project",
  access: "signed-in",
  params: ProjectParams,
  response: Project,
});

export const listEntries = route({
  method: "GET",
  path: "/projects/:projectId/entries",
  summary: "Every folder and file of a project, with the files' text",
  access: "workspace",
  params: ProjectParams,
  response: z.array(ProjectEntry),
});

/**
 * Saving the text that the file already has always succeeds, so a save may be sent again.
 * Errors: `save-conflict` (details: path, revision, which is 0 if the file is gone).
 */
export const saveFile = route({
  method: "PUT",
  path: "/projects/:projectId/file",
  summary: "Save a file's text, unless it has changed since `baseRevision` (0 for a new file)",
  access: "signed-in",
  params: ProjectParams,
  body: z.object({
    path: ProjectPath,
    text: z.string(),
    baseRevision: z.int().nonnegative(),
    /** The text replaces one from elsewhere, which the history must keep however new it is. */
    settlesConflict: z.boolean().optional(),
  }),
  // JSON may spend six bytes on one character.
  maxBodyBytes: 7 * projectLimits.textBytes,
  response: ProjectFile.omit({ text: true }),
});

/**
 * The first event has `reset` and every entry; later ones have what changed. A moved file is
 * `removed` under its old path and `changed`, with the same id, under its new one, in one event.
 */
export const projectEntriesTopic = topic({
  name: "project-entries",
  access: "workspace",
  params: z.object({ projectId: ProjectId }),
  event: z.object({ reset: z.boolean(), changed: z.array(ProjectEntry), removed: z.array(z.string()) }),
});

/** The user's projects, at once and whenever one is made, renamed or deleted. */
export const projectListTopic = topic({
  name: "project-list",
  access: "workspace",
  params: z.object({}),
  event: z.array(Project),
});
