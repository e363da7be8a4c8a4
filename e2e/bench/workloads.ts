import { cpSync } from "node:fs";
import { join } from "node:path";
import { cachedFolder, REPOSITORY } from "../real-hadoop/cache.ts";
import { distinctWords, links, numbers, orders, readings } from "./inputs/tables.ts";
import { longLine, smallFiles, text40, text400 } from "./inputs/text.ts";

export interface Workload {
  name: string;
  /** The TypeScript program. The Java class has the same name, and both take INPUT OUTPUT. */
  program: string;
  /** Fills a folder. The function's name names the cached copy. */
  input: (folder: string) => void;
  /** One for each core if left out. */
  reducers?: number;
  /** Separates values whose order Hadoop leaves open. */
  unorderedValues?: string;
  /** Tuning without which Hadoop's time would say little. */
  hadoopSettings?: string[];
}

const STARTER = "packages/course/content/projects/word-count";
export const WORD_COUNT = `${STARTER}/files/WordCount.ts`;
const INVERTED_INDEX = "e2e/conformance/programs/InvertedIndex.ts";
const SORT_LINES = "e2e/conformance/programs/SortLines.ts";

function twoLines(folder: string): void {
  cpSync(join(REPOSITORY, STARTER, "hdfs/input"), folder, { recursive: true });
}

export const twoLineWordCount: Workload = {
  name: "wordcount-2-lines",
  program: WORD_COUNT,
  input: twoLines,
  reducers: 1,
};

export const workloads: Workload[] = [
  twoLineWordCount,
  { name: "wordcount-40mb", program: WORD_COUNT, input: text40 },
  { name: "inverted-index-40mb", program: INVERTED_INDEX, input: text40, unorderedValues: "," },
  { name: "sort-lines-40mb", program: SORT_LINES, input: text40 },
  { name: "wordcount-400mb", program: WORD_COUNT, input: text400 },
  { name: "inverted-index-400mb", program: INVERTED_INDEX, input: text400, unorderedValues: "," },
  { name: "sort-lines-400mb", program: SORT_LINES, input: text400 },
  { name: "secondary-sort", program: "e2e/bench/programs/MedianReading.ts", input: readings },
  { name: "reduce-side-join", program: "e2e/bench/programs/CustomerTotals.ts", input: orders },
  { name: "pagerank-20-rounds", program: "e2e/bench/programs/PageRank.ts", input: links, reducers: 1 },
  { name: "one-key-50m-values", program: "e2e/bench/programs/GrandTotal.ts", input: numbers, reducers: 1 },
  { name: "20m-distinct-keys", program: WORD_COUNT, input: distinctWords },
  { name: "50mb-line", program: WORD_COUNT, input: longLine },
  {
    name: "10000-files",
    program: WORD_COUNT,
    input: smallFiles,
    // Each map would otherwise clear a 100 MB buffer to sort 1 kB.
    hadoopSettings: ["-Dmapreduce.task.io.sort.mb=1"],
  },
  { name: "1000-reducers", program: WORD_COUNT, input: text40, reducers: 1000 },
];

export function inputFolder({ input }: Pick<Workload, "input">): string {
  return cachedFolder(`bench/inputs/${input.name}`, input);
}
