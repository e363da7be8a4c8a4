import type { CodePlace } from "./observer.ts";

// Records carry no tags through the shuffle. Sorting and merging are stable, so the nth value that
// arrives with a key is the nth record that was written with it, and counting at both ends links them.

/** The record that is number `occurrence`, from 0, among a task's with that key and partition. */
export interface Mark {
  readonly keyId: string;
  readonly partition: number;
  readonly occurrence: number;
}

/** A line of one of a task's output files, from 0. Without `file`, it is the part file. */
export interface OutputLine {
  readonly file?: string | undefined;
  readonly line: number;
}

export interface TraceProbe {
  readonly kind: "trace";
  /** The keys whose records are counted, and whose combine and reduce calls are kept. */
  readonly keyIds: readonly string[] | "all";
  /** The input records, by position in the split, whose map calls are kept. */
  readonly inputs: readonly number[] | "all";
  /** Whether to keep what `setup` and `cleanup` write, and some calls of `reduce` in any case. */
  readonly isSample: boolean;
  /** Keep these among the records that leave a map task, or that reach a reduce task. */
  readonly marks: readonly Mark[];
  /** How many of a watched key's first records to keep besides. */
  readonly firstWrites: number;
  /** How many writes to keep of a call that is kept for its own sake. */
  readonly writesPerCall: number;
  /** How many calls and writes to keep in all, besides those that are marked or sought. */
  readonly room: number;
  /** Which of a call's values to keep besides. */
  readonly values: { readonly from: number; readonly count: number };
  /** Keep the call that writes this line. */
  readonly line?: OutputLine | undefined;
  /** Whether to count all records and their bytes, which costs a second serialisation. */
  readonly measures: boolean;
}

export interface Pair {
  readonly key: string;
  readonly value: string;
}

export interface TracedWrite extends Pair {
  /** Counts the task's writes. */
  readonly serial: number;
  readonly partition?: number | undefined;
  /** Only for a watched key. */
  readonly mark?: Mark | undefined;
  readonly output?: OutputLine | undefined;
  readonly isSought: boolean;
  readonly place?: CodePlace | undefined;
}

export interface TracedValue extends Pair {
  /** Among its call's values, from 0. */
  readonly position: number;
  readonly mark?: Mark | undefined;
}

export interface TracedCall {
  readonly stage: "map" | "combine" | "reduce";
  readonly method: "setup" | "call" | "cleanup";
  /** Among the stage's calls in its task, from 0 for `setup`. */
  readonly number: number;
  readonly input?: (Pair & { readonly index: number; readonly offset: number }) | undefined;
  readonly key?: string | undefined;
  readonly values: TracedValue[];
  /** The keys that must be watched as well, for all of its values to have marks. */
  readonly unwatchedKeyIds: string[];
  valueCount: number;
  /** How many of the values the program read. */
  readCount: number;
  /** How many it had read when it wrote the line that is sought. */
  readBeforeSought?: number | undefined;
  readonly writes: TracedWrite[];
  writeCount: number;
}

/** Bytes are those of keys and values as Hadoop serialises them. */
export interface Volume {
  records: number;
  bytes: number;
}

export interface TraceReport {
  readonly calls: TracedCall[];
  /** For each watched key, how many records left the map task, or reached the reduce task. */
  readonly counts: { readonly keyId: string; readonly partition: number; readonly count: number }[];
  /** With `measures`: what a map task sent to each partition. */
  readonly sent: (Volume & { readonly partition: number })[];
  /** With `measures`: the records in each output file. */
  readonly written: { readonly file?: string | undefined; readonly records: number }[];
  /** With `measures`: the sum of the output records' hashes, which no order changes. */
  readonly fingerprint: number;
}
