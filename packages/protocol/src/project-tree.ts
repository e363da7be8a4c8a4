import { z } from "zod";
import { ProjectParams, ProjectPath, projectLimits } from "./projects.ts";
import { route } from "./route.ts";

/** Empty for an entry at the top of the project. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

const Id = z.coerce.number().int();

export const NewEntryKind = z.enum(["folder", "file", "mapper", "reducer", "driver"]);
export type NewEntryKind = z.infer<typeof NewEntryKind>;

export const createEntry = route({
  method: "POST",
  path: "/projects/:projectId/entries",
  summary: "Make a folder, an empty file, or a class that is named after its file",
  access: "signed-in",
  params: ProjectParams,
  body: z.object({ path: ProjectPath, kind: NewEntryKind }),
});

export const uploadProjectFile = route({
  method: "PUT",
  path: "/projects/:projectId/contents",
  summary: "Write a file of any bytes",
  access: "signed-in",
  params: ProjectParams,
  query: z.object({ path: ProjectPath, overwrite: z.stringbool().default(false) }),
  body: "bytes",
});

export const downloadProjectFile = route({
  method: "GET",
  path: "/projects/:projectId/contents",
  summary: "Download a file",
  access: "workspace",
  params: ProjectParams,
  query: z.object({ path: ProjectPath }),
  response: "bytes",
});

export const moveEntries = route({
  method: "POST",
  path: "/projects/:projectId/moves",
  summary: "Rename or move files and folders, all or none. Imports and run configurations follow",
  access: "signed-in",
  params: ProjectParams,
  body: z.object({
    moves: z.array(z.object({ from: ProjectPath, to: ProjectPath })).max(projectLimits.entriesPerProject),
  }),
});

export const Deletion = z.object({ id: z.int(), path: z.string(), deletedAtMs: z.number() });
export type Deletion = z.infer<typeof Deletion>;

export const deleteEntries = route({
  method: "POST",
  path: "/projects/:projectId/deletions",
  summary: "Delete files and folders, which can be restored for a while",
  access: "signed-in",
  params: ProjectParams,
  body: z.object({ paths: z.array(ProjectPath).max(projectLimits.entriesPerProject) }),
  response: z.array(Deletion),
});

export const listDeletions = route({
  method: "GET",
  path: "/projects/:projectId/deletions",
  summary: "The files and folders that can be restored, the last deleted first",
  access: "workspace",
  params: ProjectParams,
  response: z.array(Deletion),
});

export const restoreDeletions = route({
  method: "POST",
  path: "/projects/:projectId/restorations",
  summary: "Bring back deleted files and folders, with their history. A name that is taken gets a number",
  access: "signed-in",
  params: ProjectParams,
  body: z.object({ deletionIds: z.array(z.int()).max(projectLimits.entriesPerProject) }),
  response: z.object({ paths: z.array(z.string()) }),
});

export const Revision = z.object({ revision: z.int(), savedAtMs: z.number(), sizeBytes: z.int() });
export type Revision = z.infer<typeof Revision>;

export const listRevisions = route({
  method: "GET",
  path: "/projects/:projectId/files/:fileId/revisions",
  summary: "The kept versions of a file's text, the newest first",
  access: "workspace",
  params: ProjectParams.extend({ fileId: Id }),
  response: z.array(Revision),
});

const RevisionParams = ProjectParams.extend({ revision: Id });

export const getRevision = route({
  method: "GET",
  path: "/projects/:projectId/revisions/:revision",
  summary: "The text of one version",
  access: "workspace",
  params: RevisionParams,
  response: z.object({ text: z.string() }),
});

export const restoreRevision = route({
  method: "POST",
  path: "/projects/:projectId/revisions/:revision/restore",
  summary: "Make a version the newest. The text that it replaces stays in the history",
  access: "signed-in",
  params: RevisionParams,
});
