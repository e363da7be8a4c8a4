import type { Configuration } from "../conf/configuration.ts";
import type { Path } from "../fs/file-system.ts";
import type { Counter, CounterName } from "../jobs/counters.ts";

/** The part of a file that one map task reads. */
export interface FileSplit {
  /** The file: `context.getInputSplit().getPath().getName()` is its name. */
  getPath(): Path;
  /** The offset of the split's first byte. */
  getStart(): number;
  /** In bytes. */
  getLength(): number;
  /** `path:start+length` */
  toString(): string;
}

/** A file that every task can read, added with `job.addCacheFile` or `-files`. */
export interface CacheFile {
  /** The `#name` fragment, else the file's name. */
  getName(): string;
  /** Line by line, without the line ends. */
  readLines(): Iterable<string>;
  readText(): string;
}

/** A task's link to Hadoop: where its output goes, and where its settings come from. */
export interface Context<in out KOut, in out VOut, out KIn = unknown> {
  /**
   * Emits one record. It is taken as it is now: changing the objects afterwards does not change it.
   * A key or value that does not fit the job's declared classes is an error.
   */
  write(key: KOut, value: VOut): void;
  /** This task's own copy, with `mapreduce.task.partition` and `mapreduce.map.input.file`. */
  getConfiguration(): Configuration;
  /**
   * A counter, which Hadoop adds up over all tasks and prints when the job ends.
   *
   * ```ts
   * context.getCounter("Quality", "BAD_LINES").increment(1);
   * ```
   */
  getCounter(...name: CounterName): Counter;
  /** The distributed cache. Read it once, in `setup`. */
  getCacheFiles(): CacheFile[];
  /** One file of the distributed cache; throws FileNotFoundException if none has that name. */
  getCacheFile(name: string): CacheFile;
  getNumReduceTasks(): number;
  /** The file and range being read. In a map task only. */
  getInputSplit(): FileSplit;
  /** The key of the value last read; differs from `key` only under a grouping comparator. */
  getCurrentKey(): KIn;
  /** Shows a message beside this task in the job monitor. */
  setStatus(message: string): void;
  /** Says that a long computation on one record is still working, and not an endless loop. */
  progress(): void;
}

/**
 * One key's values, in no promised order but the same on every run. They stream past once: a
 * loop goes on from where the last one stopped, and looping after one has ended is an error.
 * `[...values]` keeps them. A parameter may be declared as `Iterable<V>`.
 */
export interface Values<V> extends Iterable<V> {
  /** Whether a value is left. */
  hasNext(): boolean;
  /** The next value; throws NoSuchElementException after the last. */
  next(): V;
  /** JavaScript's iterator over the values that are left. */
  [Symbol.iterator](): IterableIterator<V>;
}

/**
 * What the engine's context offers beyond the student's view of it.
 * @internal
 */
export interface TaskContext<K, V> extends Context<K, V> {
  writeNamed(key: K, value: V, baseOutputPath: string): void;
}
