import { cpSync } from "node:fs";
import { join } from "node:path";
import { cachedFolder, REPOSITORY } from "../real-hadoop/cache.ts";
import { distinctWords, fewLinks, links, numbers, orders, readings } from "./inputs/tables.ts";
import { chinese, gzipped, longLine, plainText, smallFiles, tinyFiles, wordNet } from "./inputs/text.ts";

export interface Workload {
  name: string;
  /** The TypeScript program, which takes INPUT OUTPUT; or a folder with mapper.py and reducer.py, for Streaming. */
  program: string;
  /** Its twin, if that has another name. */
  javaClass?: string;
  /** Fills a folder. The function's name names the cached copy. */
  input: (folder: string, megabytes: number) => void;
  /** For an input that comes in any size. */
  megabytes?: number;
  /** One for each core if left out. */
  reducers?: number;
  /** Separates values whose order Hadoop leaves open. */
  unorderedValues?: string;
  /** For both sides. */
  settings?: string[];
  /** Tuning without which Hadoop's time would say little. */
  hadoopSettings?: string[];
}

const STARTER = "packages/course/content/projects/word-count";
export const WORD_COUNT = `${STARTER}/files/WordCount.ts`;
const SHORT_FORM = "packages/course/content/projects/short-form/files/WordCount.ts";
const PYTHON_WORD_COUNT = "packages/course/content/projects/streaming/files";
const PAGE_RANK = "e2e/bench/programs/PageRank.ts";
/** Else each map clears a 100 MB buffer to sort a small file. */
const SMALL_SORT_BUFFER = ["-Dmapreduce.task.io.sort.mb=1"];

function twoLines(folder: string): void {
  cpSync(join(REPOSITORY, STARTER, "hdfs/input"), folder, { recursive: true });
}

export const twoLineWordCount: Workload = {
  name: "wordcount-2-lines",
  program: WORD_COUNT,
  input: twoLines,
  reducers: 1,
};

const wordCount: Workload = { name: "wordcount", program: WORD_COUNT, input: plainText };

const textJobs: Workload[] = [
  wordCount,
  {
    name: "inverted-index",
    program: "e2e/conformance/programs/InvertedIndex.ts",
    input: plainText,
    unorderedValues: ",",
  },
  { name: "sort-lines", program: "e2e/conformance/programs/SortLines.ts", input: plainText },
];

const otherJobs: Workload[] = [
  { name: "chinese", program: WORD_COUNT, input: chinese },
  { name: "gzip", program: WORD_COUNT, input: gzipped },
  { name: "small-files", program: WORD_COUNT, input: smallFiles, hadoopSettings: SMALL_SORT_BUFFER },
  { name: "short-form", program: SHORT_FORM, javaClass: "CountOnes", input: plainText },
  {
    name: "older-api",
    program: "e2e/bench/programs/OlderWordCount.ts",
    input: plainText,
    // This API takes its splits from the block size alone.
    hadoopSettings: ["-Dfs.local.block.size=16777216"],
  },
  { name: "own-comparator", program: "e2e/bench/programs/LongestFirst.ts", input: plainText },
  { name: "word-pairs", program: "e2e/bench/programs/WordPairs.ts", input: plainText },
  { name: "word-stripes", program: "e2e/bench/programs/WordStripes.ts", input: plainText },
  { name: "map-only-filter", program: "e2e/bench/programs/KeepLines.ts", input: plainText, reducers: 0 },
  { name: "mean-of-doubles", program: "e2e/bench/programs/MeanReading.ts", input: readings },
  { name: "secondary-sort", program: "e2e/bench/programs/MedianReading.ts", input: readings },
  { name: "reduce-side-join", program: "e2e/bench/programs/CustomerTotals.ts", input: orders },
  { name: "pagerank", program: PAGE_RANK, input: links, settings: ["-Dpagerank.rounds=2"] },
];

function atEachSize(job: Workload): Workload[] {
  return [4, 40, 400].flatMap((megabytes) => {
    const sized = { ...job, name: `${job.name}-${megabytes}mb`, megabytes };
    const withOneReducer = { ...sized, name: `${sized.name}-1-reducer`, reducers: 1 };
    return job.reducers === 0 ? [sized] : [sized, withOneReducer];
  });
}

export const workloads: Workload[] = [
  twoLineWordCount,
  ...textJobs.flatMap((job) => [...atEachSize(job), { ...job, name: `${job.name}-wordnet`, input: wordNet }]),
  { ...wordCount, name: "wordcount-4gb", megabytes: 4000 },
  ...otherJobs.flatMap(atEachSize),
  {
    name: "regular-expression",
    program: "e2e/bench/programs/PlainWords.ts",
    input: plainText,
    megabytes: 40,
  },
  { name: "pagerank-20-rounds", program: PAGE_RANK, input: fewLinks, reducers: 1 },
  { name: "one-key-50m-values", program: "e2e/bench/programs/GrandTotal.ts", input: numbers, reducers: 1 },
  { name: "20m-distinct-keys", program: WORD_COUNT, input: distinctWords },
  { name: "50mb-line", program: WORD_COUNT, input: longLine },
  { name: "10000-files", program: WORD_COUNT, input: tinyFiles, hadoopSettings: SMALL_SORT_BUFFER },
  { ...wordCount, name: "1000-reducers", megabytes: 40, reducers: 1000 },
  { name: "python-streaming-2-lines", program: PYTHON_WORD_COUNT, input: twoLines, reducers: 1 },
  { name: "python-streaming-40mb", program: PYTHON_WORD_COUNT, input: plainText, megabytes: 40 },
];

export function inputFolder({ input, megabytes = 0 }: Pick<Workload, "input" | "megabytes">): string {
  return cachedFolder(`bench/inputs/${input.name}${megabytes || ""}`, (folder) => input(folder, megabytes));
}

/** A folder whose one file is `text.txt`. */
export function textFolder(megabytes: number): string {
  return inputFolder({ input: plainText, megabytes });
}
