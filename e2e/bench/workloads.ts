import { cpSync } from "node:fs";
import { join } from "node:path";
import { cachedFolder, REPOSITORY } from "../real-hadoop/cache.ts";
import { distinctWords, links, numbers, orders, readings } from "./inputs/tables.ts";
import {
  chinese40,
  gzipped40,
  longLine,
  smallFiles,
  text4,
  text40,
  text400,
  text4000,
  wordNet,
} from "./inputs/text.ts";

export interface Workload {
  name: string;
  /** The TypeScript program, which takes INPUT OUTPUT; or a folder with mapper.py and reducer.py, for Streaming. */
  program: string;
  /** Its twin, if that has another name. */
  javaClass?: string;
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
const SHORT_FORM = "packages/course/content/projects/short-form/files/WordCount.ts";
const PYTHON_WORD_COUNT = "packages/course/content/projects/streaming/files";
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

function textJobs(suffix: string, input: Workload["input"], reducers?: number): Workload[] {
  return [
    { name: `wordcount-${suffix}`, program: WORD_COUNT, input, reducers },
    { name: `inverted-index-${suffix}`, program: INVERTED_INDEX, input, reducers, unorderedValues: "," },
    { name: `sort-lines-${suffix}`, program: SORT_LINES, input, reducers },
  ];
}

export const workloads: Workload[] = [
  twoLineWordCount,
  ...textJobs("4mb", text4),
  ...textJobs("40mb", text40),
  ...textJobs("1-reducer", text40, 1),
  ...textJobs("wordnet", wordNet),
  ...textJobs("400mb", text400),
  { name: "wordcount-4gb", program: WORD_COUNT, input: text4000 },
  { name: "wordcount-chinese", program: WORD_COUNT, input: chinese40 },
  { name: "wordcount-gzip", program: WORD_COUNT, input: gzipped40 },
  { name: "short-form", program: SHORT_FORM, javaClass: "CountOnes", input: text40, reducers: 1 },
  {
    name: "older-api",
    program: "e2e/bench/programs/OlderWordCount.ts",
    input: text40,
    // This API takes its splits from the block size alone.
    hadoopSettings: ["-Dfs.local.block.size=16777216"],
  },
  { name: "regular-expression", program: "e2e/bench/programs/PlainWords.ts", input: text40 },
  { name: "own-comparator", program: "e2e/bench/programs/LongestFirst.ts", input: text40 },
  { name: "word-pairs", program: "e2e/bench/programs/WordPairs.ts", input: text40 },
  { name: "word-stripes", program: "e2e/bench/programs/WordStripes.ts", input: text40 },
  { name: "map-only-filter", program: "e2e/bench/programs/KeepLines.ts", input: text40, reducers: 0 },
  { name: "mean-of-doubles", program: "e2e/bench/programs/MeanReading.ts", input: readings },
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
  { name: "python-streaming-2-lines", program: PYTHON_WORD_COUNT, input: twoLines, reducers: 1 },
  { name: "python-streaming-40mb", program: PYTHON_WORD_COUNT, input: text40 },
];

export function inputFolder({ input }: Pick<Workload, "input">): string {
  return cachedFolder(`bench/inputs/${input.name}`, input);
}
