import { currentTrash } from "@howdah/protocol/files";
import { currentUser } from "../../api/session.ts";

export function homePath(): string {
  return `/user/${currentUser().name}`;
}

/** Where the trash keeps what was deleted from the user's home. */
export function trashPath(): string {
  return currentTrash(homePath()) + homePath();
}

export function isInTrash(path: string): boolean {
  return isWithin(parentOf(currentTrash(homePath())), path);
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
  for (const name of (typed.startsWith("/") ? typed : `${folder}/${typed}`).split("/")) {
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
