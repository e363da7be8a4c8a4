import { Configured } from "../conf/configuration.ts";
import type { Nothing } from "../types.ts";
import type { Context, Values } from "./context.ts";

/**
 * Turns each input record into any number of key/value pairs. Hadoop makes one instance for each
 * split, and calls `setup`, then `map` for every record, then `cleanup`.
 *
 * ```ts
 * class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
 *   map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
 *     for (const word of tokenize(line)) context.write(word, 1);
 *   }
 * }
 * ```
 *
 * The type parameters are the input key and value, then the output key and value.
 * Mapper itself, a job's default, passes records through.
 */
export abstract class Mapper<KIn, VIn, KOut, VOut> {
  /** Runs once before the first record: the place to read settings and cache files. */
  setup(_context: Context<KOut, VOut, KIn>): Nothing {}
  /**
   * Runs for each record. With text input, `key` is the line's byte offset in its file (not its
   * number) and `value` is the line. Emit with `context.write`; return nothing.
   */
  abstract map(key: KIn, value: VIn, context: Context<KOut, VOut, KIn>): Nothing;
  /** Runs once after the last record, and may still write. */
  cleanup(_context: Context<KOut, VOut, KIn>): Nothing {}
}

/**
 * Turns each key, with all the values that any mapper wrote for it, into output records.
 * Keys arrive in sorted order.
 *
 * ```ts
 * class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
 *   reduce(word: Text, counts: Values<IntWritable>, context: Context<Text, IntWritable>) {
 *     let total = 0;
 *     for (const count of counts) total += count;
 *     context.write(word, total);
 *   }
 * }
 * ```
 *
 * The first two type parameters are the mapper's last two. Reducer itself, a job's default, passes
 * records through.
 */
export abstract class Reducer<KIn, VIn, KOut, VOut> {
  /** Runs once before the first key. */
  setup(_context: Context<KOut, VOut, KIn>): Nothing {}
  /** Runs once for each key. `values` can be read only once. Emit with `context.write`; return nothing. */
  abstract reduce(key: KIn, values: Values<VIn>, context: Context<KOut, VOut, KIn>): Nothing;
  /** Runs once after the last key, and may still write. */
  cleanup(_context: Context<KOut, VOut, KIn>): Nothing {}
}

/** Chooses the reducer, and so the part file, of each map output record. Not used with one reducer. */
export abstract class Partitioner<K, V> extends Configured {
  /**
   * Anything but a whole number from 0 to numPartitions - 1 is an error.
   *
   * ```ts
   * return (Text.hashCode(key.city) & 0x7fffffff) % numPartitions;
   * ```
   */
  abstract getPartition(key: K, value: V, numPartitions: number): number;
}

/**
 * Orders keys, or says which keys share one `reduce` call. For sorting alone, `struct` and
 * `descending` are simpler and faster.
 */
export abstract class WritableComparator<K> extends Configured {
  /** Negative if `a` comes first, positive if `b` does, 0 if they are equal. */
  abstract compare(a: K, b: K): number;
}
