import { create } from "zustand";
import { ancestorsOf } from "./paths.ts";

export const useTreeState = create(() => ({ expanded: new Set<string>(), selected: new Set<string>() }));

/** Selects the paths, and opens the folders that hide them. */
export function reveal(...paths: string[]): void {
  useTreeState.setState(({ expanded }) => ({
    expanded: new Set([...expanded, ...paths.flatMap(ancestorsOf)]),
    selected: new Set(paths),
  }));
}
