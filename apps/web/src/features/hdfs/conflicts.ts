import { findTakenPaths } from "@howdah/protocol/files";
import { call } from "../../api/client.ts";
import { choose } from "../../ui/ask.tsx";
import { inBatches } from "./batches.ts";
import { nameOf, parentOf } from "./paths.ts";
import { t } from "./strings.ts";

export interface Settlement {
  /** Where to put what was meant for `path`, or nothing if the user would skip it. */
  placeFor(path: string): string | undefined;
  /** Whether the user agreed to replace what is at `path`. */
  replaces(path: string): boolean;
}

async function freePaths(paths: readonly string[]): Promise<Map<string, string>> {
  const taken = await inBatches(paths, (batch) => call(findTakenPaths, { body: { paths: batch } }));
  return new Map(taken.flat().map(({ path, freePath }) => [path, freePath]));
}

/** Asks, once for all, what to do about those of `paths` that exist. Resolves with nothing when cancelled. */
export async function settleConflicts(
  paths: readonly string[],
  explanation: string,
): Promise<Settlement | undefined> {
  const free = await freePaths(paths);
  const [first] = free.keys();
  const choice =
    first === undefined
      ? "keep"
      : await choose({
          title: t("conflictTitle", { count: free.size }),
          message: t(free.size === 1 ? "conflictOne" : "conflictMany", {
            name: nameOf(first),
            folder: parentOf(first),
            explanation,
          }),
          choices: [
            { id: "skip", label: t("skip") },
            { id: "replace", label: t("replace") },
            { id: "keep", label: t("keepBoth"), variant: "primary" },
          ],
        });
  return (
    choice && {
      placeFor: (path) =>
        !free.has(path) || choice === "replace" ? path : choice === "keep" ? free.get(path) : undefined,
      replaces: (path) => choice === "replace" && free.has(path),
    }
  );
}
