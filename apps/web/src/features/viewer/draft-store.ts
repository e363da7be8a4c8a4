import { create } from "zustand";
import { currentUser } from "../../api/session.ts";
import { isVisit } from "../../api/visit.ts";
import { openDocument, useDocuments } from "../../workbench/documents.ts";
import { askBeforeLeaving } from "../../workbench/leaving.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import type { EditableText } from "./editable-text.ts";

interface Draft extends EditableText {
  savedText: string;
  modifiedAtMs: number;
}

/** By path. A draft outlives its tab, and is there again when the file is next opened. */
export const useDrafts = create((): Record<string, Draft> => ({}));

export function isUnsaved(draft: Draft | undefined): boolean {
  return draft !== undefined && draft.text !== draft.savedText;
}

export function dropDraft(path: string): void {
  useDrafts.setState(({ [path]: _dropped, ...others }) => others, true);
}

function unsavedDrafts(): [string, Draft][] {
  return Object.entries(useDrafts.getState()).filter(([, draft]) => isUnsaved(draft));
}

/** Follows a rename or a move. Typing that is already at the new place is never replaced. */
export function moveDrafts(newPathOf: (path: string) => string): void {
  for (const [path, draft] of unsavedDrafts()) {
    const newPath = newPathOf(path);
    if (isUnsaved(useDrafts.getState()[newPath])) continue;
    dropDraft(path);
    useDrafts.setState({ [newPath]: draft });
  }
}

/** Hands unsaved drafts to this browser tab's next page, since signing in again is a reload. */
export function keepDrafts(): void {
  askBeforeLeaving(() => unsavedDrafts().length > 0);
  // A visit has the student's id, so its typing would reach the student or the next visitor.
  if (isVisit()) return;
  const storageKey = `howdah.hdfs-drafts.${currentUser().id}`;
  const left: [string, Draft][] = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
  sessionStorage.removeItem(storageKey);
  useDrafts.setState(Object.fromEntries(left));
  for (const [path] of left) {
    const url = hdfsRoute.url({ path });
    if (!useDocuments.getState().recent.includes(url)) openDocument(url, { focus: false });
  }
  addEventListener("pagehide", () => sessionStorage.setItem(storageKey, JSON.stringify(unsavedDrafts())));
}
