import type { InputSplit } from "@howdah/engine/input/open-split";

export function inputBytesOf(splits: readonly InputSplit[]): number {
  return splits.reduce((sum, split) => sum + split.length, 0);
}
