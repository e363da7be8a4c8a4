import { z } from "zod";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

export const projectLimits = {
  projectsPerUser: 200,
  entriesPerProject: 2000,
  fileBytes: 16 * 2 ** 20,
  projectBytes: 64 * 2 ** 20,
  /** A larger file is kept, but not offered as text. */
  textBytes: 2 ** 20,
} as const;

export const ProjectId = z.int().positive();
export type ProjectId = z.infer<typeof ProjectId>;

/** Relative to the project, with `/` between names: `src/WordCount.ts`. */
export const ProjectPath = z.string().min(1).max(1024);

export const Project = z.object({
  id: ProjectId,
  name: z.string(),
  /** The program to open and run first, and its arguments, where the project came with one. */
  main: z.object({ path: z.string(), args: z.array(z.string()) }).nullable(),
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
  access: "signed-in",
  response: z.array(Project),
});

/** Errors, here and on every route of a project: `project-not-found`. */
export const listEntries = route({
  method: "GET",
  path: "/projects/:projectId/entries",
  summary: "Every folder and file of a project, with the files' text",
  access: "signed-in",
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
  body: z.object({ path: ProjectPath, text: z.string(), baseRevision: z.int().nonnegative() }),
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
  access: "signed-in",
  params: z.object({ projectId: ProjectId }),
  event: z.object({ reset: z.boolean(), changed: z.array(ProjectEntry), removed: z.array(z.string()) }),
});

/** The user's projects, at once and whenever one is made, renamed or deleted. */
export const projectListTopic = topic({
  name: "project-list",
  access: "signed-in",
  params: z.object({}),
  event: z.array(Project),
});
