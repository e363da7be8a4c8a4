import { currentUser } from "../api/session.ts";
import { isVisit, pageUrl, workbenchPath } from "../api/visit.ts";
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
  const storageKey = `howdah.${isVisit() ? "visit-tabs" : "tabs"}.${currentUser().id}`;
  const openAddress = (): void => openDocument(workbenchPath() + location.search);
  function record(state: Documents, previous?: Documents): void {
    // A reload finds this browser tab's own state; a new browser tab, the latest of any.
    for (const storage of [sessionStorage, localStorage]) storage.setItem(storageKey, JSON.stringify(state));
    const address = addressOf(state);
    const shown = resolveDocument(address);
    const titles = [isVisit() && currentUser().name, shown?.kind.title(shown.params), "Howdah"];
    document.title = titles.filter(Boolean).join(" · ");
    // A query is dropped once it has been followed, or a reload would go back to what it names.
    if (address === workbenchPath() && !location.search) return;
    const canGoBack = previous?.recent.includes(workbenchPath()) && state.recent.includes(workbenchPath());
    history[canGoBack ? "pushState" : "replaceState"](null, "", pageUrl(address));
  }
  restoreTabs(storageKey);
  openAddress();
  record(useDocuments.getState());
  useDocuments.subscribe(record);
  addEventListener("popstate", openAddress);
}
