import { type Route, routeUrl, type UrlInput } from "@howdah/protocol/route";
import { inVisit } from "@howdah/protocol/visits";

const [prefix = "", studentId] = /^\/students\/(\d+)(?=\/|$)/.exec(location.pathname) ?? [];

/** The student whose workbench this page shows to their staff. Fixed for the life of the page. */
export const visitedId = studentId === undefined ? undefined : Number(studentId);

export function isVisit(): boolean {
  return visitedId !== undefined;
}

/** Where the browser finds a route. Use it for links and uploads, which do not go through `call`. */
export function apiUrl<R extends Route>(route: R, input: UrlInput<R>): string {
  return inVisit(routeUrl(route, input), visitedId);
}

/** What the address bar shows for a URL of the workbench. */
export function pageUrl(url: string): string {
  return prefix + url;
}

/** The path in the address bar, as a URL of the workbench. */
export function workbenchPath(): string {
  return location.pathname.slice(prefix.length) || "/";
}
