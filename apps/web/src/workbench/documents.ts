import { create } from "zustand";
import type { DocumentKind, GroupId } from "./feature.ts";
import { uncover, useMaximized } from "./panels.ts";
import { projectRoute, sourceRoute } from "./routes.ts";

export interface OpenDocument {
  /** Without its query. */
  url: string;
  group: GroupId;
  query: Record<string, string>;
  place?: Record<string, string> | undefined;
  takesFocus: boolean;
}

export interface Documents {
  projectId?: number;
  tabs: OpenDocument[];
  /** The URLs of the tabs, most recently shown first. */
  recent: string[];
  activeGroup: GroupId;
}

export const useDocuments = create((): Documents => ({ tabs: [], recent: [], activeGroup: "main" }));

let kinds: DocumentKind[] = [];

export function setDocumentKinds(all: DocumentKind[]): void {
  kinds = all;
}

export function resolveDocument(
  url: string,
): { kind: DocumentKind; params: Record<string, string> } | undefined {
  const kind = kinds.find(({ route }) => route.match(url));
  return kind && { kind, params: kind.route.match(url)! };
}

export function shownIn({ tabs, recent }: Documents, group: GroupId): string | undefined {
  return recent.find((url) => tabs.some((tab) => tab.url === url && tab.group === group));
}

export function activeUrl(state: Documents = useDocuments.getState()): string | undefined {
  return shownIn(state, state.activeGroup) ?? state.recent[0];
}

/** The path of the source file that was shown last, even if a result has the focus now. */
export function activeSourcePath({ recent }: Documents = useDocuments.getState()): string | undefined {
  return recent.map((url) => sourceRoute.match(url)?.path).find((path) => path !== undefined);
}

export function useProjectId(): number | undefined {
  return useDocuments((state) => state.projectId);
}

export function currentProjectId(): number | undefined {
  return useDocuments.getState().projectId;
}

/** Closes the tabs that belong to another project. */
export function openProject(projectId: number | undefined): void {
  if (projectId === currentProjectId()) return;
  closeDocuments((url) => resolveDocument(url)?.params.projectId !== undefined);
  useDocuments.setState({ projectId });
}

interface OpenOptions extends Partial<Pick<DocumentKind, "group" | "needsRoom">> {
  /** With false, the document comes to the front of its group, and the keyboard stays where it is. */
  focus?: boolean;
}

export function openDocument(fullUrl: string, options: OpenOptions = {}): void {
  const resolved = resolveDocument(fullUrl);
  const projectId = (resolved?.params ?? projectRoute.match(fullUrl))?.projectId;
  if (projectId !== undefined) openProject(Number(projectId));
  if (!resolved) return;
  const url = resolved.kind.route.url(resolved.params);
  const query = Object.fromEntries(new URL(fullUrl, location.origin).searchParams);
  const takesFocus = options.focus ?? true;
  useDocuments.setState(({ tabs, recent, activeGroup }) => {
    const existing = tabs.find((tab) => tab.url === url);
    const isCrowded =
      (options.needsRoom ?? resolved.kind.needsRoom) && tabs.some(({ group }) => group === "guide");
    const group = options.group ?? existing?.group ?? (isCrowded ? "main" : resolved.kind.group);
    const place = Object.keys(query).length > 0 ? query : existing?.place;
    const opened = { url, query, place, takesFocus, group };
    return {
      tabs: existing ? tabs.map((tab) => (tab === existing ? opened : tab)) : [...tabs, opened],
      recent: [url, ...recent.filter((other) => other !== url)],
      activeGroup: takesFocus ? opened.group : activeGroup,
    };
  });
  // An area that the user has maximized stays so, unless the keyboard has to leave it.
  if (takesFocus || useMaximized.getState().leavesSidebar)
    uncover(useDocuments.getState().tabs.find((tab) => tab.url === url)!.group);
}

/** Brings an open tab to the front, as it was left. */
export function showDocument(url: string): void {
  useDocuments.setState(({ tabs, recent }) => ({
    recent: [url, ...recent.filter((other) => other !== url)],
    activeGroup: tabs.find((tab) => tab.url === url)!.group,
  }));
}

export function setPlace(url: string, place: Record<string, string>): void {
  useDocuments.setState(({ tabs }) => ({
    tabs: tabs.map((tab) => (tab.url === url ? { ...tab, place } : tab)),
  }));
}

export function closeDocuments(shouldClose: (url: string) => boolean): void {
  redirectDocuments((url) => (shouldClose(url) ? undefined : url));
}

/** Follows a rename or a move: `redirect` gives each tab its new URL, or nothing to close it. */
export function redirectDocuments(redirect: (url: string) => string | undefined): void {
  useDocuments.setState(({ tabs, recent }) => ({
    tabs: tabs
      .flatMap((tab) => {
        const url = redirect(tab.url);
        return url === undefined ? [] : [url === tab.url ? tab : { ...tab, url, takesFocus: false }];
      })
      .filter((tab, index, all) => all.findIndex(({ url }) => url === tab.url) === index),
    recent: [...new Set(recent.flatMap((url) => redirect(url) ?? []))],
  }));
}
