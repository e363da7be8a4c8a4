import { create } from "zustand";
import { currentUser } from "../../api/session.ts";
import { isVisit } from "../../api/visit.ts";
import { openDocument, useDocuments } from "../../workbench/documents.ts";
import { askBeforeLeaving } from "../../workbench/leaving.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import type { EditableText } from "./editable-text.ts";
import { announceTyping, watchSignOuts } from "./other-tabs.ts";

const STORAGE_PREFIX = "howdah.hdfs-drafts.";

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

export function hasUnsavedDrafts(): boolean {
  return unsavedDrafts().length > 0;
}

/** Gives a function that brings the typing back. */
export function dropDrafts(isGone: (path: string) => boolean): () => void {
  const dropped = unsavedDrafts().filter(([path]) => isGone(path));
  for (const [path] of dropped) dropDraft(path);
  return () => useDrafts.setState({ ...Object.fromEntries(dropped), ...Object.fromEntries(unsavedDrafts()) });
}

/** Leaves nothing for whoever sits here next. */
export function discardDrafts(): void {
  useDrafts.setState({}, true);
  clearStorage();
}

/** Whoever's they are: a session that merely ended has left its user's. */
function clearStorage(): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(STORAGE_PREFIX)) sessionStorage.removeItem(key);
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
  watchSignOuts(discardDrafts);
  const announce = (): void => announceTyping(hasUnsavedDrafts());
  useDrafts.subscribe(announce);
  addEventListener("pageshow", announce);
  addEventListener("pagehide", () => announceTyping(false));
  // A visit has the student's id, so its typing would reach the student or the next visitor.
  if (isVisit()) {
    askBeforeLeaving(hasUnsavedDrafts, () => !hasUnsavedDrafts());
    return;
  }
  const storageKey = STORAGE_PREFIX + currentUser().id;
  const left: [string, Draft][] = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
  clearStorage();
  useDrafts.setState(Object.fromEntries(left));
  for (const [path] of left) {
    const url = hdfsRoute.url({ path });
    if (!useDocuments.getState().recent.includes(url)) openDocument(url, { focus: false });
  }
  function keep(): boolean {
    sessionStorage.removeItem(storageKey);
    try {
      if (hasUnsavedDrafts()) sessionStorage.setItem(storageKey, JSON.stringify(unsavedDrafts()));
      return true;
    } catch {
      return false;
    }
  }
  askBeforeLeaving(hasUnsavedDrafts, keep);
  addEventListener("pagehide", keep);
}
