import type { Flow } from "@howdah/protocol/trace";
import { createContext, useContext } from "react";
import type { Diagram, Item } from "./diagram.ts";

/** What every part of the picture needs. */
export interface Scene {
  readonly flow: Flow;
  readonly diagram: Diagram;
  readonly step: number;
  /** The ids of the items to light up. */
  readonly lit: ReadonlySet<string>;
  readonly chosenId: string | undefined;
  onPoint(id: string | undefined): void;
  onChoose(item: Item): void;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  return useContext(SceneContext)!;
}

const COLOURS = 6;

/** Colour only helps the eye along: a partition is always named as well. */
export function partitionColour(partition: number | undefined): object | undefined {
  return partition === undefined ? undefined : { "--partition": `var(--partition-${partition % COLOURS})` };
}
