import type { CounterName } from "../jobs/counters.ts";
import type { FileSplit, Values } from "../tasks/context.ts";
import type { Nothing } from "../types.ts";
import type { JobConf } from "./job-conf.ts";

/** Java's Iterator, with `hasNext` and `next`. Import it: JavaScript's own has no `hasNext`. */
export type Iterator<V> = Values<V>;

/** Where a task's records go. */
export interface OutputCollector<in out K, in out V> {
  /** Emits one record, like the newer API's `context.write`. */
  collect(key: K, value: V): void;
}

/** How a task tells Hadoop what it is doing. */
export interface Reporter {
  /** Adds `amount` to a counter: `reporter.incrCounter("Words", "SKIPPED", 1)`. */
  incrCounter(...args: [...name: CounterName, amount: number]): void;
  /** The file and range being read. In a map task only. */
  getInputSplit(): FileSplit;
  /** Shows a message beside this task in the job monitor. */
  setStatus(message: string): void;
  /** Says that a long computation on one record is still working, and not an endless loop. */
  progress(): void;
}

/** The base of the older API's mappers and reducers. */
export class MapReduceBase {
  /** Runs once before the first record, like the newer API's `setup`. */
  configure(_job: JobConf): Nothing {}
  /** Runs once after the last record, like the newer API's `cleanup`. */
  close(): Nothing {}
}

/** Write `class Words extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable>`. */
export interface Mapper<KIn, VIn, KOut, VOut> extends MapReduceBase {
  /** Runs for each input record. */
  map(key: KIn, value: VIn, output: OutputCollector<KOut, VOut>, reporter: Reporter): Nothing;
}

/** Write `class Sum extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable>`. */
export interface Reducer<KIn, VIn, KOut, VOut> extends MapReduceBase {
  /** Runs once for each key, in sorted order. */
  reduce(key: KIn, values: Iterator<VIn>, output: OutputCollector<KOut, VOut>, reporter: Reporter): Nothing;
}

/** Chooses the reducer of each map output record. */
export interface Partitioner<K, V> {
  /** Runs once, first. */
  configure?(job: JobConf): Nothing;
  /** A whole number from 0 to numPartitions - 1. */
  getPartition(key: K, value: V, numPartitions: number): number;
}
