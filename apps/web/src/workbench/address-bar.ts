import { currentUser } from "../api/session.ts";
import { activeUrl, type Documents, openDocument, resolveDocument, useDocuments } from "./documents.ts";
import { projectRoute } from "./routes.ts";

function addressOf(state: Documents): string {
  return activeUrl(state) ?? (state.projectId ? projectRoute.url({ projectId: state.projectId }) : "/");
}

function restoreTabs(storageKey: string): void {
  const saved: Documents | null = JSON.parse(
    sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey) ?? "null",
  );
  if (!saved) return;
  const tabs = saved.tabs
    .filter(({ url }) => resolveDocument(url))
    .map((tab) => ({ ...tab, query: {}, takesFocus: false }));
  useDocuments.setState({ ...saved, tabs, recent: saved.recent.filter((url) => resolveDocument(url)) });
}

/** Reopens the user's tabs and the page's URL, then keeps the URL and the title on the active document. */
export function followAddressBar(): void {
  const storageKey = `howdah.tabs.${currentUser().id}`;
  const openAddress = (): void => openDocument(location.pathname + location.search);
  function record(state: Documents, previous?: Documents): void {
    // A reload finds this browser tab's own state; a new browser tab, the latest of any.
    for (const storage of [sessionStorage, localStorage]) storage.setItem(storageKey, JSON.stringify(state));
    const address = addressOf(state);
    const shown = resolveDocument(address);
    document.title = shown ? `${shown.kind.title(shown.params)} · Howdah` : "Howdah";
    if (address === location.pathname) return;
    const canGoBack =
      previous?.recent.includes(location.pathname) && state.recent.includes(location.pathname);
    history[canGoBack ? "pushState" : "replaceState"](null, "", address);
  }
  restoreTabs(storageKey);
  openAddress();
  record(useDocuments.getState());
  useDocuments.subscribe(record);
  addEventListener("popstate", openAddress);
}
