import { buffer } from "node:stream/consumers";
import { checkSize, type FileSet, type SizeLimits, sizeOf, sorted } from "@howdah/labs/format/file-set";
import type { User } from "@howdah/protocol/accounts";
import type { Project } from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import { readFile } from "../projects/file-contents.ts";
import { checkPath } from "../projects/names.ts";
import { addProject } from "../projects/zips.ts";

/** A project's files as they are now, with `unsaved` texts in their place. Throws a LabError if they are too many. */
export async function readProject(
  { projects }: FeatureContext,
  user: User,
  projectId: number,
  limits: SizeLimits,
  unsaved: Readonly<Record<string, string>> = {},
): Promise<FileSet> {
  const project = projects.open(user, projectId);
  const { entries } = project.read();
  const stored = entries.all().filter(({ revision }) => revision !== null);
  checkSize(
    stored.length,
    stored.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0),
    limits,
  );
  // All the text is taken before the first wait, so that no save can come between two sources.
  const texts = new Map(stored.map((entry) => [entry.path, entries.textOf(entry)]));
  for (const [path, text] of Object.entries(unsaved)) {
    checkPath(path);
    texts.set(path, text);
  }
  const files = new Map<string, Uint8Array>();
  for (const [path, text] of texts)
    files.set(path, text === null ? await buffer(readFile(project, path)) : Buffer.from(text));
  checkSize(files.size, sizeOf(files), limits);
  return sorted(files);
}

export function writeProject(
  context: FeatureContext,
  user: User,
  title: string,
  files: FileSet,
  mainFile: string,
): Promise<Project> {
  const name = [...title].slice(0, 45).join("");
  const contents = [...files].map(([path, bytes]) => ({ path, contents: () => [bytes] }));
  return addProject(context, user, name, { files: contents, folders: [] }, mainFile);
}
