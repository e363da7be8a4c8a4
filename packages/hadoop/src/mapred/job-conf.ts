import { Configuration } from "../conf/configuration.ts";
import { Property } from "../conf/properties.ts";
import type { InputFormat } from "../formats/input-formats.ts";
import type { OutputFormat } from "../formats/output-formats.ts";
import { formatName, setClass } from "../jobs/job-setup.ts";
import type { WritableComparator } from "../tasks/task-classes.ts";
import type { Any, Class } from "../types.ts";
import { known, type Writable } from "../writables/writable.ts";
import type { Mapper, Partitioner, Reducer } from "./interfaces.ts";

/**
 * The older API's job: its settings and classes in one object, run by `JobClient.runJob`.
 * Defaults and type arguments as for Job.
 */
export class JobConf<KMap = Any, VMap = Any, KOut = Any, VOut = Any> extends Configuration {
  /** Starts as a copy of `conf`. The class, by which Java finds the jar, is not needed. */
  constructor(conf?: Configuration, jarClass?: unknown);
  constructor(jarClass: Class<unknown>);
  constructor(confOrClass?: unknown) {
    super(confOrClass instanceof Configuration ? confOrClass : undefined);
  }

  /** The name shown in the job monitor. */
  setJobName(name: string): void {
    this.set(Property.jobName, name);
  }

  /** Does nothing: there is no jar to find. */
  setJarByClass(_anything: unknown): void {}

  /** The class whose `map` gets each input record. */
  setMapperClass(mapper: Class<Mapper<Any, Any, KMap, VMap>>): void {
    setClass(this, "mapper", mapper);
  }

  /** A reducer that shrinks each map's output. It may run any number of times. */
  setCombinerClass<K extends KMap, V extends VMap>(
    combiner: Class<Reducer<NoInfer<K>, NoInfer<V>, K, V>>,
  ): void {
    setClass(this, "combiner", combiner);
  }

  /** The class whose `reduce` gets each key with its values. */
  setReducerClass(reducer: Class<Reducer<KMap, VMap, KOut, VOut>>): void {
    setClass(this, "reducer", reducer);
  }

  /** Chooses each record's reducer; by default by the key's hash. */
  setPartitionerClass(partitioner: Class<Partitioner<KMap, VMap>>): void {
    setClass(this, "partitioner", partitioner);
  }

  /** The order in which keys reach a reducer. */
  setOutputKeyComparatorClass(comparator: Class<WritableComparator<KMap>>): void {
    setClass(this, "sortComparator", comparator);
  }

  /** Neighbouring keys that compare as 0 share one `reduce` call. */
  setOutputValueGroupingComparator(comparator: Class<WritableComparator<KMap>>): void {
    setClass(this, "groupingComparator", comparator);
  }

  /** The type of the mapper's keys, if it is not that of the final output's. */
  setMapOutputKeyClass(type: Writable<KMap>): void {
    this.classes.mapKey = known(type);
  }

  /** The type of the mapper's values, if it is not that of the final output's. */
  setMapOutputValueClass(type: Writable<VMap>): void {
    this.classes.mapValue = known(type);
  }

  /** The type of the final output's keys, and by default of the mapper's too. */
  setOutputKeyClass(type: Writable<KOut>): void {
    this.classes.outputKey = known(type);
  }

  /** The type of the final output's values, and by default of the mapper's too. */
  setOutputValueClass(type: Writable<VOut>): void {
    this.classes.outputValue = known(type);
  }

  /** How files are cut into records; by default TextInputFormat. */
  setInputFormat(format: InputFormat): void {
    this.classes.inputFormat = formatName(format, "input");
  }

  /** How records are written; by default TextOutputFormat. */
  setOutputFormat(format: OutputFormat): void {
    this.classes.outputFormat = formatName(format, "output");
  }

  /** A hint: the input is cut into about this many splits, though never into pieces larger than a block. */
  setNumMapTasks(count: number): void {
    this.setInt(Property.maps, count);
  }

  /** The number of reducers, and so of part files. With 0, map output is written unsorted. */
  setNumReduceTasks(count: number): void {
    this.setInt(Property.reduces, count);
  }

  getNumReduceTasks(): number {
    return this.getInt(Property.reduces, 1);
  }
}
