import { type ProjectFile, projectLimits } from "@howdah/protocol/projects";
import type { Entries } from "./entries.ts";
import { refusals } from "./errors.ts";

/** Saves what was typed, unless the file has changed since the typist last saw it. */
export function saveText(
  entries: Entries,
  path: string,
  typed: string,
  baseRevision: number,
  settlesConflict = false,
): Omit<ProjectFile, "text"> {
  const bytes = Buffer.from(typed);
  if (bytes.length > projectLimits.textBytes) throw refusals.textTooLarge();
  // As it will be read back: half of a surrogate pair cannot be stored.
  const text = bytes.toString();
  const before = entries.find(path);
  const current = before?.revision ?? 0;
  if (current !== baseRevision && !(before && entries.textOf(before) === text)) {
    throw refusals.saveConflict(path, current);
  }
  entries.write(path, text, { overwrite: true, isAutosave: !settlesConflict });
  const { id, revision, sizeBytes } = entries.find(path)!;
  return { kind: "file", path, id, revision: revision!, sizeBytes };
}
