import { currentTrash } from "@howdah/protocol/files";
import { BUILT_IN_LOCATION, locatedPath, locationOf, plainPath } from "@howdah/protocol/location-paths";
import { currentUser } from "../../api/session.ts";
import { useClusters } from "../locations/clusters.ts";

// Paths here are located: one on a cluster starts with the cluster's name.

export function homePath(location: string = BUILT_IN_LOCATION): string {
  const cluster = useClusters.getState().clusters.find(({ name }) => name === location);
  return locatedPath(location, cluster?.home ?? `/user/${currentUser().name}`);
}

/** Where the trash keeps what was deleted from the user's home. */
export function trashPath(location: string): string {
  return currentTrash(homePath(location)) + plainPath(homePath(location));
}

export function isInTrash(path: string): boolean {
  return isWithin(parentOf(currentTrash(homePath(locationOf(path)))), path);
}

/** The same place in the user's home on another location. Gives nothing for a path outside the home. */
export function counterpartOn(location: string, path: string): string | undefined {
  const home = homePath(locationOf(path));
  return isWithin(home, path) ? homePath(location) + path.slice(home.length) : undefined;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1) || "/";
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

/** From the root down, without the root and without `path` itself. */
export function ancestorsOf(path: string): string[] {
  const parent = parentOf(path);
  return parent === "/" ? [] : [...ancestorsOf(parent), parent];
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** The absolute path that `typed` means in `folder`. */
export function pathIn(folder: string, typed: string): string {
  const names: string[] = [];
  for (const name of (typed.startsWith("/")
    ? locatedPath(locationOf(folder), typed)
    : `${folder}/${typed}`
  ).split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** Leaves out what lies inside another of the paths. */
export function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths.filter((path) => !ancestorsOf(path).some((folder) => all.has(folder)));
}
