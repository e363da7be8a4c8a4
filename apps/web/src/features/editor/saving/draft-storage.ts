import { currentUser } from "../../../api/session.ts";
import type { Draft } from "./files.ts";

// Drafts wait in localStorage, each page under keys of its own, so that two tabs keep both their versions.
const pageId = Math.random().toString(36).slice(2);

interface StoredDraft {
  path: string;
  draft: Draft;
  storedAtMs: number;
}

function userPrefix(): string {
  return `howdah.draft.${currentUser().id}.`;
}

function projectPrefix(projectId: number): string {
  return `${userPrefix()}${projectId}.`;
}

function keysFrom(prefix: string): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

export function projectsWithStoredDrafts(): number[] {
  const prefix = userPrefix();
  return keysFrom(prefix).map((key) => Number.parseInt(key.slice(prefix.length), 10));
}

/** Tells whether there was room for them all. */
export function storeDrafts(projectId: number, drafts: ReadonlyMap<string, Draft>): boolean {
  let isStored = true;
  const prefix = `${projectPrefix(projectId)}${pageId}.`;
  for (const key of keysFrom(prefix)) if (!drafts.has(key.slice(prefix.length))) localStorage.removeItem(key);
  for (const [path, draft] of drafts) {
    const stored: StoredDraft = { path, draft: { ...draft, error: undefined }, storedAtMs: Date.now() };
    try {
      localStorage.setItem(prefix + path, JSON.stringify(stored));
    } catch {
      // The browser has no room. The draft is still in memory, and leaving the page asks first.
      isStored = false;
    }
  }
  return isStored;
}

/** Takes over the newest draft of each file that other pages left. An older one waits for the next load. */
export function adoptDrafts(projectId: number): Map<string, Draft> {
  const stored = keysFrom(projectPrefix(projectId))
    .map((key) => ({ key, ...(JSON.parse(localStorage.getItem(key)!) as StoredDraft) }))
    .sort((a, b) => b.storedAtMs - a.storedAtMs);
  const drafts = new Map<string, Draft>();
  for (const { key, path, draft } of stored) {
    if (drafts.has(path) && drafts.get(path)!.text !== draft.text) continue;
    if (!drafts.has(path)) drafts.set(path, draft);
    localStorage.removeItem(key);
  }
  return drafts;
}
