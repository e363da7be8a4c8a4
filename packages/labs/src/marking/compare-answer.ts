import {
  type CompareOptions,
  compareResults,
  type ResultFile,
  TooLargeToCompare,
} from "@howdah/coach/compare/compare-results";
import { type ChangeKind, kindOfChange } from "@howdah/protocol/change-kind";
import type { Comparison, KeyDifference } from "@howdah/protocol/comparison";
import type { MarkingFault } from "@howdah/protocol/marking";
import type { Lab } from "../format/lab.ts";
import type { MarkingHost } from "./marking-host.ts";

const SHOWN_OF_EACH_KIND = 3;
const SHOWN_NAMES = 5;
const KINDS: readonly ChangeKind[] = ["wrong", "missing", "extra"];

type Files = readonly ResultFile[];

/** How an answer falls short of the expected one, by the lab's rules. */
export async function compareAnswer(
  lab: Lab,
  expected: Files,
  found: Files,
  host: MarkingHost,
): Promise<MarkingFault[]> {
  const { compare } = lab;
  const options: CompareOptions = {
    ...host,
    workerPath: host.compareWorkerPath,
    separator: compare.separator,
    rounding: { absolute: compare.tolerance, relative: compare.relativeTolerance },
    keepsInnerOrder: compare.listOrder,
    lists: { separator: compare.listSeparator },
    countsKinds: true,
    mostChanges: SHOWN_OF_EACH_KIND,
  };
  try {
    if (lab.answer === "rows") return await compareRows(lab, expected, found, options);
    const misnamed = [
      ...namesLacking("missing-files", expected, found),
      ...namesLacking("extra-files", found, expected),
    ];
    if (misnamed.length > 0) return misnamed;
    return rowFaults(await byPosition(expected, found, { ...options, outputOf: (name) => name }));
  } catch (error) {
    // By name, since an error from the comparing thread has lost its class.
    if (!(error instanceof TooLargeToCompare) && (error as Error).name !== "IOException") throw error;
    return [{ id: "output-unreadable", details: {} }];
  }
}

async function compareRows(
  { compare }: Lab,
  expected: Files,
  found: Files,
  given: CompareOptions,
): Promise<MarkingFault[]> {
  // The older API names its files part-00000, and the newer part-r-00000.
  const withTaskNumber = (name: string): string => name.replace(/-(?:[mr]-)?(\d{5,})(\.\w+)?$/, "-$1");
  const options = { ...given, outputOf: compare.partFiles ? withTaskNumber : undefined };
  const faults = rowFaults(await compareResults(expected, found, options));
  if (faults.length > 0 || !compare.order) return faults;
  const { changes } = await byPosition(expected, found, options);
  return changes.length > 0 ? [{ id: "wrong-order", details: {}, rows: changes }] : [];
}

/** The key of each difference is `#` and the row's number. */
async function byPosition(expected: Files, found: Files, options: CompareOptions): Promise<Comparison> {
  const comparison = await compareResults(expected, found, { ...options, byPosition: true });
  const unnumbered = (lines: string[]): string[] => lines.map((line) => line.replace(/^\d+\t/, ""));
  const changes = comparison.changes.map(
    ({ output, key, left, right }): KeyDifference => ({
      output,
      key: `#${Number(key)}`,
      left: unnumbered(left),
      right: unnumbered(right),
    }),
  );
  return { ...comparison, changes };
}

function rowFaults({ kinds, changes }: Comparison): MarkingFault[] {
  return KINDS.filter((kind) => kinds?.[kind]).map((kind) => ({
    id: `${kind}-rows`,
    details: { count: kinds![kind] },
    rows: changes.filter((change) => kindOfChange(change) === kind),
  }));
}

function namesLacking(id: "missing-files" | "extra-files", files: Files, others: Files): MarkingFault[] {
  const present = new Set(others.map(({ name }) => name));
  const names = files.map(({ name }) => name).filter((name) => !present.has(name));
  const shown = [...names.slice(0, SHOWN_NAMES), ...(names.length > SHOWN_NAMES ? ["…"] : [])];
  return names.length > 0 ? [{ id, details: { names: shown.join(", ") } }] : [];
}
