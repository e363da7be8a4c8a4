import { Text } from "@howdah/hadoop";
import type { Diagnosis } from "@howdah/hadoop/errors";
import { preview } from "@howdah/hadoop/writables/misfit";

/** After this many neighbours or calls the built-in methods are put back, so a large task pays nothing. */
const BUDGET = 2000;

type Sort = (this: unknown[], compare?: unknown) => unknown[];
const arrays = Array.prototype as unknown as Record<"sort" | "toSorted", Sort>;
const builtIn = { sort: arrays.sort, toSorted: arrays.toSorted };

function misorder(first: unknown, second: unknown): Diagnosis | undefined {
  if (typeof first === "number" && typeof second === "number" && first > second)
    return { id: "sort-as-text", details: {} };
  if (typeof first === "string" && typeof second === "string" && Text.compare(first, second) > 0)
    return { id: "utf16-order", details: { first: preview(first), second: preview(second) } };
  return undefined;
}

export function stopWatchingSorts(): void {
  Object.assign(arrays, builtIn);
}

/** Tells of the first `sort()` without a function that gives an order which Hadoop's types would not. */
export function watchSorts(advise: (diagnosis: Diagnosis) => void): void {
  let budget = BUDGET;
  for (const name of ["sort", "toSorted"] as const) {
    arrays[name] = function (compare) {
      const sorted = builtIn[name].call(this, compare);
      budget--;
      for (let index = 1; compare === undefined && index < sorted.length && budget > 0; index++, budget--) {
        const diagnosis = misorder(sorted[index - 1], sorted[index]);
        if (!diagnosis) continue;
        advise(diagnosis);
        budget = 0;
      }
      if (budget <= 0) stopWatchingSorts();
      return sorted;
    };
  }
}
