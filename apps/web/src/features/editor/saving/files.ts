import type { ProjectEntry, ProjectFile } from "@howdah/protocol/projects";

/** Text that the server does not have yet. */
export interface Draft {
  text: string;
  /** The revision that was edited; 0 for a new file. */
  baseRevision: number;
  /** Text that went to the server without an answer so far. If it comes back, the change is our own. */
  sentText?: string;
  /** Set until a draft that was chosen over another version has been saved. */
  settlesConflict?: boolean;
  /** Why the last save failed. */
  error?: string;
}

/** One project, as this page knows it. Both maps are by path. */
export interface Files {
  entries: ReadonlyMap<string, ProjectEntry>;
  drafts: ReadonlyMap<string, Draft>;
}

export interface EntryChanges {
  reset: boolean;
  changed: ProjectEntry[];
  removed: string[];
}

export const noFiles: Files = { entries: new Map(), drafts: new Map() };

export function fileAt({ entries }: Files, path: string): ProjectFile | undefined {
  const entry = entries.get(path);
  return entry?.kind === "file" ? entry : undefined;
}

export function textAt(files: Files, path: string): string | undefined {
  return files.drafts.get(path)?.text ?? fileAt(files, path)?.text ?? undefined;
}

function revisionAt(files: Files, path: string): number {
  return fileAt(files, path)?.revision ?? 0;
}

/** Whether the file was changed or deleted elsewhere after its draft began. */
export function isInConflict(files: Files, path: string): boolean {
  const draft = files.drafts.get(path);
  return draft !== undefined && draft.baseRevision !== revisionAt(files, path);
}

/** Sets or removes a draft, taking account of what the server has of it already. */
export function withDraft(files: Files, path: string, draft: Draft | undefined): Files {
  const file = fileAt(files, path);
  const hasArrived = file && draft && file.text === draft.sentText;
  const next = hasArrived ? { text: draft.text, baseRevision: file.revision } : draft;
  const drafts = new Map(files.drafts);
  if (!next || (next.text === file?.text && next.sentText === undefined)) drafts.delete(path);
  else drafts.set(path, next);
  return { ...files, drafts };
}

export function withText(files: Files, path: string, text: string): Files {
  return withDraft(files, path, { baseRevision: revisionAt(files, path), ...files.drafts.get(path), text });
}

/** Ends a conflict in the draft's favour. */
export function withDraftKept(files: Files, path: string): Files {
  return withDraft(files, path, {
    text: textAt(files, path)!,
    baseRevision: revisionAt(files, path),
    settlesConflict: true,
  });
}

function filesById({ entries }: Files): Map<number, ProjectFile> {
  return new Map(
    [...entries.values()].flatMap((entry) => (entry.kind === "file" ? [[entry.id, entry]] : [])),
  );
}

/** Gives the new path of a file that was at `path` before, or nothing if it is gone. */
export function pathFollower(before: Files, after: Files): (path: string) => string | undefined {
  const now = filesById(after);
  return (path) => {
    const file = fileAt(before, path);
    return file ? (now.get(file.id) ?? fileAt(after, path))?.path : path;
  };
}

export function withChanges(files: Files, { reset, changed, removed }: EntryChanges): Files {
  const known = filesById(files);
  const entries = new Map(reset ? [] : files.entries);
  for (const path of removed) entries.delete(path);
  for (const entry of changed) {
    // The answer to a save can overtake the socket's news of the revision before it.
    const mine = entry.kind === "file" ? known.get(entry.id) : undefined;
    const isStale = mine && entry.kind === "file" && mine.revision > entry.revision;
    entries.set(entry.path, isStale ? { ...mine, path: entry.path } : entry);
  }
  let next: Files = { entries, drafts: new Map() };
  const follow = pathFollower(files, next);
  for (const [path, draft] of files.drafts) next = withDraft(next, follow(path) ?? path, draft);
  return next;
}

/** Takes in the answer to a save. The file may have moved, or gone, while the answer was on its way. */
export function withSaved(files: Files, saved: ProjectFile, baseRevision: number): Files {
  const path = baseRevision === 0 ? saved.path : filesById(files).get(saved.id)?.path;
  return path ? withChanges(files, { reset: false, changed: [{ ...saved, path }], removed: [] }) : files;
}
