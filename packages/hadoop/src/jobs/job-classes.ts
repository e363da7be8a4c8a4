import type { Configuration } from "../conf/configuration.ts";
import type { Any } from "../types.ts";
import { LongWritable } from "../writables/numbers.ts";
import { Text } from "../writables/text.ts";
import { type KnownWritable, known } from "../writables/writable.ts";

export type InputFormatName = "text" | "keyValue" | "nLine" | "wholeFile" | "sequenceFile";
export type OutputFormatName = "text" | "sequenceFile";

export interface TaggedInput {
  readonly path: string;
  readonly format: InputFormatName;
  readonly mapper: unknown;
}

/** The parts of a job that are not text. What is missing has Hadoop's default. */
export interface JobClasses {
  mapper?: unknown;
  combiner?: unknown;
  reducer?: unknown;
  partitioner?: unknown;
  sortComparator?: unknown;
  groupingComparator?: unknown;
  mapKey?: KnownWritable;
  mapValue?: KnownWritable;
  outputKey?: KnownWritable;
  outputValue?: KnownWritable;
  inputFormat?: InputFormatName;
  outputFormat?: OutputFormatName;
  taggedInputs?: readonly TaggedInput[];
}

export const classRoles = [
  "mapper",
  "combiner",
  "reducer",
  "partitioner",
  "sortComparator",
  "groupingComparator",
] as const;
export type ClassRole = (typeof classRoles)[number];

export function outputKeyType(conf: Configuration): KnownWritable {
  return conf.classes.outputKey ?? known(LongWritable);
}

export function outputValueType(conf: Configuration): KnownWritable {
  return conf.classes.outputValue ?? known(Text);
}

export function mapKeyType(conf: Configuration): KnownWritable {
  return conf.classes.mapKey ?? outputKeyType(conf);
}

export function mapValueType(conf: Configuration): KnownWritable {
  return conf.classes.mapValue ?? outputValueType(conf);
}

export type KeyComparator = (a: Any, b: Any) => number;

export function makeComparator(comparatorClass: Any, conf: Configuration): KeyComparator {
  const comparator = new comparatorClass();
  comparator.setConf?.(conf);
  // Looked up once: the program's classes are new in every task, which would make each lookup a slow one.
  const { compare } = comparator;
  if (typeof compare !== "function")
    throw new TypeError(`${comparatorClass.name} has no method named compare.`);
  return (a, b) => {
    const order = compare.call(comparator, a, b);
    if (typeof order === "number" && !Number.isNaN(order)) return order;
    throw new TypeError(
      `compare must return a negative number, 0 or a positive number, but returned ${order}. For strings, use Text.compare(a, b).`,
    );
  };
}

/** The order in which the job's keys reach its reducers. */
export function keyOrder(conf: Configuration): KeyComparator {
  const { sortComparator } = conf.classes;
  return sortComparator ? makeComparator(sortComparator, conf) : mapKeyType(conf).compare;
}
