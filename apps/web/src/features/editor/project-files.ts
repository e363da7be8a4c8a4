import type { ProjectEntry } from "@howdah/protocol/projects";
import { useMemo } from "react";
import { create } from "zustand";
import { isVisit } from "../../api/visit.ts";
import {
  currentProjectId,
  openDocument,
  redirectDocuments,
  useDocuments,
} from "../../workbench/documents.ts";
import { askBeforeLeaving } from "../../workbench/leaving.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { projectsWithStoredDrafts } from "./saving/draft-storage.ts";
import { type Files, isInConflict, pathFollower, textAt, withText } from "./saving/files.ts";
import { ProjectSync } from "./saving/project-sync.ts";
import { t } from "./strings.ts";

// The current project's files, for every feature. Nothing here loads Monaco.

interface ProjectFiles {
  /** Undefined while the current project loads. */
  files?: Files;
  /** Projects that the user has left before their drafts were saved. */
  unsavedProjectIds: number[];
}

export const useProjectFiles = create((): ProjectFiles => ({ unsavedProjectIds: [] }));

const syncs = new Map<number, ProjectSync>();

function currentSync(): ProjectSync | undefined {
  return syncs.get(currentProjectId()!);
}

/** A project that is still loading has yet to take up what earlier pages left. */
function hasDrafts(projectId: number): boolean {
  const files = syncs.get(projectId)?.files;
  return files ? files.drafts.size > 0 : leftUnsaved().includes(projectId);
}

function leftUnsaved(): number[] {
  return isVisit() ? [] : projectsWithStoredDrafts();
}

function publish(): void {
  for (const [id, sync] of syncs) {
    if (id === currentProjectId() || hasDrafts(id)) continue;
    sync.close();
    syncs.delete(id);
  }
  const unsavedProjectIds = [...syncs.keys()].filter((id) => id !== currentProjectId());
  useProjectFiles.setState({ files: currentSync()?.files, unsavedProjectIds });
}

function followWithTabs(before: Files, after: Files): void {
  const follow = pathFollower(before, after);
  redirectDocuments((url) => {
    const source = sourceRoute.match(url);
    if (!source) return url;
    const path = follow(source.path) ?? (after.drafts.has(source.path) ? source.path : undefined);
    return path && sourceRoute.url({ ...source, path });
  });
}

function enterProject(projectId: number | undefined): void {
  if (projectId !== undefined && !syncs.has(projectId)) {
    const sync = new ProjectSync(projectId, (after) => {
      const before = useProjectFiles.getState().files;
      publish();
      if (projectId === currentProjectId() && before && before.entries !== after.entries)
        followWithTabs(before, after);
    });
    syncs.set(projectId, sync);
  }
  publish();
}

export function followCurrentProject(): void {
  for (const projectId of [currentProjectId(), ...leftUnsaved()]) enterProject(projectId);
  useDocuments.subscribe(
    ({ projectId }, previous) => projectId !== previous.projectId && enterProject(projectId),
  );
  // Stored again, because a page that opened since may have taken the stored drafts over.
  const keep = (): boolean => [...syncs.values()].map((sync) => sync.storeDrafts()).every(Boolean);
  // A lab computer may forget them all at log-off.
  askBeforeLeaving(() => [...syncs.values()].some((sync) => sync.files?.drafts.size), keep);
  document.addEventListener("visibilitychange", () => currentSync()?.saveNow());
}

export function useProjectEntries(): ProjectEntry[] | undefined {
  const entries = useProjectFiles(({ files }) => files?.entries);
  return useMemo(() => entries && [...entries.values()], [entries]);
}

/** With what has been typed but not yet saved. */
export function readText(path: string): string | undefined {
  const { files } = useProjectFiles.getState();
  return files && textAt(files, path);
}

export function useText(path: string): string | undefined {
  return useProjectFiles(({ files }) => files && textAt(files, path));
}

export function editFiles(change: (files: Files) => Files): void {
  currentSync()!.edit(change);
}

/** Makes the file if need be, and saves it shortly. */
export function writeText(path: string, text: string): void {
  editFiles((files) => withText(files, path, text));
}

/** Tries each draft once, and says nothing of those that remain. */
export async function saveEveryProject(): Promise<void> {
  await Promise.all([...syncs.values()].map((sync) => sync.saveNow()));
}

/** Costs no request when everything is saved. If a file cannot be saved, opens it and rejects. */
export async function saveAll(): Promise<void> {
  const projectId = currentProjectId()!;
  const sync = currentSync();
  await sync?.saveNow();
  for (const [path, { error }] of sync?.files?.drafts ?? []) {
    const reason = isInConflict(sync!.files!, path) ? t("changedElsewhere") : error;
    if (!reason) continue;
    openDocument(sourceRoute.url({ projectId, path }));
    throw new Error(t("couldNotSave", { path, reason }));
  }
}
