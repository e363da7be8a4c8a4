import { parentOf } from "@howdah/protocol/project-tree";
import type { Item } from "../../../workbench/feature.ts";

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function inFolder(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

/** The folders above `path`, outermost first. */
export function ancestorsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Where new things go when this is selected: into a folder, or beside a file. */
export function folderOf(item: Item | undefined): string {
  return !item ? "" : item.isFolder ? item.id : parentOf(item.id);
}

/** The moves that put `paths` in `folder`. What is inside a moving folder goes along with it. */
export function movesInto(folder: string, paths: string[]): { from: string; to: string }[] {
  const moving = new Set(paths);
  return paths
    .filter((path) => parentOf(path) !== folder && !ancestorsOf(path).some((above) => moving.has(above)))
    .map((from) => ({ from, to: inFolder(folder, nameOf(from)) }));
}
