import { Property } from "../conf/properties.ts";
import { type PathLike, pathText } from "../fs/file-system.ts";
import type { Job } from "../jobs/job.ts";
import type { InputFormatName } from "../jobs/job-classes.ts";
import { checkedClass, formatName } from "../jobs/job-setup.ts";
import type { JobConf } from "../mapred/job-conf.ts";
import type { Mapper } from "../tasks/task-classes.ts";
import type { Any, Class } from "../types.ts";
import { structureOf } from "../writables/type-tree.ts";
import { known, type Writable } from "../writables/writable.ts";
import { confOf } from "./job-conf-of.ts";
import { appendToPathList, splitOutsideBraces } from "./path-list.ts";

function addPaths(job: Job | JobConf, paths: readonly PathLike[]): void {
  appendToPathList(confOf(job), Property.inputPaths, paths.map(pathText));
}

/**
 * Says what a job reads. A path is a file, a folder or a glob such as `logs/2024-*`.
 * Names starting with `_` or `.` are skipped, so one job's output folder can be the next one's input.
 */
export const FileInputFormat: {
  /** Adds one file, folder or glob. */
  addInputPath(job: Job | JobConf, path: PathLike): void;
  /** Adds several, as in "books,extra/{a,b}.txt". */
  addInputPaths(job: Job | JobConf, commaSeparated: string): void;
  /** Replaces the input paths. As in Java, a lone string may list several, with commas. */
  setInputPaths(job: Job | JobConf, ...paths: PathLike[]): void;
  /** Whether to read folders inside the input folders too. Without this they are an error. */
  setInputDirRecursive(job: Job | JobConf, recursive: boolean): void;
  /** Cuts files into splits of at most `bytes`, and so makes more map tasks. By default a split is a block. */
  setMaxInputSplitSize(job: Job | JobConf, bytes: number): void;
  /** Cuts files into splits of at least `bytes`, and so makes fewer map tasks. */
  setMinInputSplitSize(job: Job | JobConf, bytes: number): void;
} = {
  addInputPath: (job, path) => addPaths(job, [path]),
  addInputPaths: (job, commaSeparated) => addPaths(job, splitOutsideBraces(pathText(commaSeparated))),
  setInputPaths(job, ...paths) {
    confOf(job).unset(Property.inputPaths);
    const [first] = paths;
    addPaths(job, paths.length === 1 && typeof first === "string" ? splitOutsideBraces(first) : paths);
  },
  setInputDirRecursive: (job, recursive) => confOf(job).setBoolean(Property.inputRecursive, recursive),
  setMaxInputSplitSize: (job, bytes) => confOf(job).setLong(Property.maxSplitBytes, bytes),
  setMinInputSplitSize: (job, bytes) => confOf(job).setLong(Property.minSplitBytes, bytes),
};

/** A way to cut files into records, for `job.setInputFormatClass`. */
export type InputFormat = typeof FileInputFormat & { readonly kind: "input" };

function inputFormat(name: InputFormatName): InputFormat {
  const format = { ...FileInputFormat, kind: "input", formatName: name } as const;
  return format;
}

/**
 * The default: byte offset and line. A BOM is dropped, and `.gz` and `.bz2` files are unpacked.
 *
 * Records end at \n, \r\n or \r, or else at `textinputformat.record.delimiter`, in which \n also
 * matches \r\n: "\n\n" reads a paragraph as one record. Bytes that are not UTF-8 fail the job, naming
 * the file and offset; `howdah.input.malformed=replace` turns them into U+FFFD, as Hadoop does.
 */
export const TextInputFormat: InputFormat = inputFormat("text");

/**
 * The text before and after a line's first tab: it reads what TextOutputFormat wrote. Another
 * separator goes in `mapreduce.input.keyvaluelinerecordreader.key.value.separator`.
 */
export const KeyValueTextInputFormat: InputFormat = inputFormat("keyValue");

/** Byte offset and line, with a fixed number of lines for each map task. */
export const NLineInputFormat: InputFormat & {
  /** By default 1. */
  setNumLinesPerSplit(job: Job | JobConf, lines: number): void;
} = {
  ...inputFormat("nLine"),
  setNumLinesPerSplit: (job, lines) => confOf(job).setInt(Property.linesPerSplit, lines),
};

/** One record for each file: its path and its whole text. */
export const WholeFileInputFormat: InputFormat = inputFormat("wholeFile");

/** Reads what SequenceFileOutputFormat wrote, and keeps the keys' and values' types from job to job. */
export const SequenceFileInputFormat: InputFormat & {
  /** Needed only for a file from Java with classes of its own (give a struct), or with longs past 2^53. */
  setTypes(job: Job | JobConf, key: Writable<Any>, value: Writable<Any>): void;
} = {
  ...inputFormat("sequenceFile"),
  setTypes(job, key, value) {
    confOf(job).set(Property.sequenceFileTypes, JSON.stringify([key, value].map(known).map(structureOf)));
  },
};

/**
 * Gives each input its own format and mapper, as a reduce-side join needs.
 *
 * ```ts
 * MultipleInputs.addInputPath(job, "students", TextInputFormat, StudentMapper);
 * MultipleInputs.addInputPath(job, "scores", KeyValueTextInputFormat, ScoreMapper);
 * ```
 */
export const MultipleInputs: {
  /** Without `mapper`, the job's own is used. Paths given to FileInputFormat are then not read. */
  addInputPath<K, V>(
    job: Job<K, V>,
    path: PathLike,
    format: InputFormat,
    mapper?: Class<Mapper<Any, Any, NoInfer<K>, NoInfer<V>>>,
  ): void;
} = {
  addInputPath(job, path, format, mapper) {
    const { classes } = confOf(job);
    const input = {
      path: pathText(path),
      format: formatName(format, "input"),
      mapper: mapper === undefined ? undefined : checkedClass(mapper, "mapper"),
    };
    // Hadoop keeps these by path, so naming a path again replaces its format and mapper.
    classes.taggedInputs = [
      ...(classes.taggedInputs ?? []).filter((other) => other.path !== input.path),
      input,
    ];
  },
};
