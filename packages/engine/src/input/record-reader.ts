/** One split's records, one at a time. */
export interface RecordReader<K = unknown, V = unknown> {
  /** Moves to the next record; false after the last. */
  next(): boolean;
  readonly key: K;
  readonly value: V;
  /** Where the current record starts in its file. */
  readonly offset: number;
  /** Where it ends, from a reader that may skip what follows it. */
  readonly endOffset?: number;
}

/** Records keyed by their offset, as Hadoop's LineRecordReader gives them. */
export interface TextReader extends RecordReader<number, string> {
  /** Where the next record starts. */
  readonly nextOffset: number;
}
