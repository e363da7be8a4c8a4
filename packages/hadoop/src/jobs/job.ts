import { Configuration } from "../conf/configuration.ts";
import { Property } from "../conf/properties.ts";
import { IllegalStateException } from "../errors.ts";
import type { InputFormat } from "../formats/input-formats.ts";
import type { OutputFormat } from "../formats/output-formats.ts";
import type { PathLike } from "../fs/file-system.ts";
import { type JobOutcome, runtime } from "../runtime.ts";
import type { Mapper, Partitioner, Reducer, WritableComparator } from "../tasks/task-classes.ts";
import type { Any, Class } from "../types.ts";
import { known, type Writable } from "../writables/writable.ts";
import { CounterSet, type Counters } from "./counters.ts";
import { describeJob } from "./job-description.ts";
import { addCacheFile, formatName, setClass } from "./job-setup.ts";

/**
 * One MapReduce job: its classes, its input and its output.
 *
 * ```ts
 * const job = new Job<Text, IntWritable>(new Configuration(), "word count");
 * job.setMapperClass(Words);
 * job.setReducerClass(Sum);
 * job.setOutputKeyClass(Text);
 * job.setOutputValueClass(IntWritable);
 * FileInputFormat.addInputPath(job, "input");
 * FileOutputFormat.setOutputPath(job, "output");
 * return job.waitForCompletion(true) ? 0 : 1;
 * ```
 *
 * Hadoop's defaults: identity classes, one reducer, LongWritable keys, Text values. Given the map
 * output's types, and if wanted the final output's, the editor checks that the classes fit together.
 * Declare the classes at the top level of a module; they need not be exported.
 */
export class Job<KMap = Any, VMap = Any, KOut = Any, VOut = Any> {
  readonly #conf: Configuration;
  #outcome: JobOutcome | undefined;

  /** Copies `conf`: later settings go to `getConfiguration()`. */
  constructor(conf?: Configuration, name?: string) {
    this.#conf = new Configuration(conf);
    if (name !== undefined) this.setJobName(name);
  }

  /** The same as `new Job(conf, name)`. */
  static getInstance<KMap = Any, VMap = Any, KOut = Any, VOut = Any>(
    conf?: Configuration,
    name?: string,
  ): Job<KMap, VMap, KOut, VOut> {
    return new Job(conf, name);
  }

  /** The job's own settings, which its tasks will see. */
  getConfiguration(): Configuration {
    return this.#conf;
  }

  /** The name shown in the job monitor. */
  setJobName(name: string): void {
    this.#editable().set(Property.jobName, name);
  }

  getJobName(): string {
    return this.#conf.get(Property.jobName, "");
  }

  /** Does nothing: there is no jar to find. */
  setJarByClass(_anything: unknown): void {}

  /** The class whose `map` gets each input record. */
  setMapperClass(mapper: Class<Mapper<Any, Any, KMap, VMap>>): void {
    setClass(this.#editable(), "mapper", mapper);
  }

  /**
   * A reducer that shrinks each map's output before the shuffle. It may run any number of times, so
   * it writes the types that it reads, and must not change the answer: a sum can, an average cannot.
   * As on Hadoop, a map whose output fits the sort buffer runs it exactly once for each key.
   */
  setCombinerClass<K extends KMap, V extends VMap>(
    combiner: Class<Reducer<NoInfer<K>, NoInfer<V>, K, V>>,
  ): void {
    setClass(this.#editable(), "combiner", combiner);
  }

  /** The class whose `reduce` gets each key with its values. */
  setReducerClass(reducer: Class<Reducer<KMap, VMap, KOut, VOut>>): void {
    setClass(this.#editable(), "reducer", reducer);
  }

  /** Chooses each record's reducer; by default HashPartitioner. */
  setPartitionerClass(partitioner: Class<Partitioner<KMap, VMap>>): void {
    setClass(this.#editable(), "partitioner", partitioner);
  }

  /** The order in which keys reach a reducer; by default that of the key's class. */
  setSortComparatorClass(comparator: Class<WritableComparator<KMap>>): void {
    setClass(this.#editable(), "sortComparator", comparator);
  }

  /**
   * Neighbouring keys that compare as 0 share one `reduce` call. With a partitioner that keeps them
   * together, this is a secondary sort: the rest of the key orders the values.
   */
  setGroupingComparatorClass(comparator: Class<WritableComparator<KMap>>): void {
    setClass(this.#editable(), "groupingComparator", comparator);
  }

  /** The type of the mapper's keys, if it is not that of the final output's. */
  setMapOutputKeyClass(type: Writable<KMap>): void {
    this.#editable().classes.mapKey = known(type);
  }

  /** The type of the mapper's values, if it is not that of the final output's. */
  setMapOutputValueClass(type: Writable<VMap>): void {
    this.#editable().classes.mapValue = known(type);
  }

  /** The type of the final output's keys, and by default of the mapper's too. */
  setOutputKeyClass(type: Writable<KOut>): void {
    this.#editable().classes.outputKey = known(type);
  }

  /** The type of the final output's values, and by default of the mapper's too. */
  setOutputValueClass(type: Writable<VOut>): void {
    this.#editable().classes.outputValue = known(type);
  }

  /** How files are cut into records; by default TextInputFormat. */
  setInputFormatClass(format: InputFormat): void {
    this.#editable().classes.inputFormat = formatName(format, "input");
  }

  /** How records are written; by default TextOutputFormat. */
  setOutputFormatClass(format: OutputFormat): void {
    this.#editable().classes.outputFormat = formatName(format, "output");
  }

  /**
   * The number of reducers, and so of part files. With 0, each map's output is written unsorted to
   * part-m-NNNNN, largest split first.
   */
  setNumReduceTasks(count: number): void {
    this.#editable().setInt(Property.reduces, count);
  }

  getNumReduceTasks(): number {
    return this.#conf.getInt(Property.reduces, 1);
  }

  /** Hands an HDFS file to every task. `tables/prices.csv#prices` is `context.getCacheFile("prices")`. */
  addCacheFile(uri: PathLike): void {
    addCacheFile(this.#editable(), uri);
  }

  /**
   * Runs the job; a second call only repeats the answer. False if a task failed for good. Throws,
   * in Hadoop's words, if the input is missing or the output folder already exists.
   * @param verbose Whether to print progress and counters.
   */
  waitForCompletion(verbose = true): boolean {
    this.#outcome ??= runtime().runJob(describeJob(this.#conf, "mapreduce"), Boolean(verbose));
    return this.#outcome.succeeded;
  }

  /** What `waitForCompletion` answered. */
  isSuccessful(): boolean {
    return this.#finished().succeeded;
  }

  /** The totals over all tasks, once the job has run. */
  getCounters(): Counters {
    return new CounterSet().addRows(this.#finished().counters);
  }

  #editable(): Configuration {
    if (!this.#outcome) return this.#conf;
    throw new IllegalStateException(
      "Job in state RUNNING instead of DEFINE: a Job runs once. Make a new one.",
    );
  }

  #finished(): JobOutcome {
    if (this.#outcome) return this.#outcome;
    throw new IllegalStateException("Job in state DEFINE instead of RUNNING: call waitForCompletion first.");
  }
}
