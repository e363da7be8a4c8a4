import { create } from "zustand";
import type { Item } from "../../workbench/feature.ts";
import { ancestorsOf } from "./paths.ts";

export const useTreeState = create((): { expanded: ReadonlySet<string>; selection: Item[] } => ({
  expanded: new Set(),
  selection: [],
}));

/** Opens the folders above `path`. */
export function reveal(path: string): void {
  useTreeState.setState(({ expanded }) => ({ expanded: new Set([...expanded, ...ancestorsOf(path)]) }));
}

export function select(selection: Item[]): void {
  useTreeState.setState({ selection });
}
