import type { InputSplit } from "@howdah/engine/input/open-split";
import type { Segment } from "./shuffle-store.ts";

export type Task = { readonly index: number; readonly inputBytes: number } & (
  | { readonly kind: "map"; readonly split: InputSplit }
  | { readonly kind: "reduce"; readonly segments: readonly Segment[] }
);
