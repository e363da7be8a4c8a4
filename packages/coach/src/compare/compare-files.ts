import type { FileReader } from "@howdah/hdfs/file-system";
import { readAsText } from "@howdah/hdfs/read-as-text";
import type { Comparison } from "@howdah/protocol/comparison";
import { LineComparison, type LineRules } from "./compare-lines.ts";
import type { SortSpace } from "./line-sorter.ts";
import { findUnpairedLines } from "./unpaired-lines.ts";

/** Enough for the numbers to sort as text. */
const POSITION_DIGITS = 12;
/** Each holds a chunk in memory. More files than this are read one by one. */
const MOST_FILES_AT_ONCE = 16;

export interface CompareOrder {
  /** Those with the same `output` are compared as one. */
  readonly files: readonly { side: 0 | 1; name: string; output: string; lengthBytes: number }[];
  readonly rules: LineRules;
  readonly space: SortSpace;
}

/** It blocks for as long as the files are large. `readerOf` takes a place in `files`. */
export async function compareFiles(
  { files, rules, space }: CompareOrder,
  readerOf: (index: number) => FileReader,
): Promise<Comparison> {
  const comparison: Comparison = { changedKeys: 0, changes: [], roundedLines: 0, reorderedLines: 0 };
  const { byPosition } = rules;
  const outputs = new Map<string, number[]>();
  for (const [index, { output }] of files.entries()) {
    if (!outputs.has(output)) outputs.set(output, []);
    outputs.get(output)!.push(index);
  }
  for (const [output, indexes] of outputs) {
    const lines = new LineComparison(output, rules, space, comparison);
    const counts = [0, 0];
    const add = (side: 0 | 1, line: string): void =>
      lines.add(
        side,
        byPosition ? `${String(++counts[side]!).padStart(POSITION_DIGITS, "0")}\t${line}` : line,
      );
    const texts = indexes.map((index) => ({
      side: files[index]!.side,
      chunks: readAsText(files[index]!.name, readerOf(index)),
    }));
    if (byPosition || texts.length > MOST_FILES_AT_ONCE)
      for (const text of texts) await findUnpairedLines([text], add);
    else await findUnpairedLines(texts, add);
    lines.finish();
  }
  return comparison;
}
