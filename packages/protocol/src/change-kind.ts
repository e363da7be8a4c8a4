import type { KeyDifference } from "./comparison.ts";

export type ChangeKind = "wrong" | "missing" | "extra";

/** Takes the left side to be right. Apart from the schemas, which the comparing thread does not load. */
export function kindOfChange({ left, right }: Pick<KeyDifference, "left" | "right">): ChangeKind {
  return left.length === 0 ? "extra" : right.length === 0 ? "missing" : "wrong";
}
