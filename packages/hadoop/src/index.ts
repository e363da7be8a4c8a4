/**
 * What a MapReduce program imports. The names are Hadoop's, so that a Java listing can be followed
 * line by line; the data is plain JavaScript, so nothing is boxed. Every call blocks, as in Java.
 *
 * A program exports `main(args: string[])`, which may return an exit code. For a first lesson it may
 * export just `map` and `reduce`, which run as one job on the arguments INPUT OUTPUT.
 * @module
 */
export { Configuration, Configured } from "./conf/configuration.ts";
export { GenericOptionsParser } from "./conf/generic-options.ts";
export {
  AccessControlException,
  ArithmeticException,
  FileAlreadyExistsException,
  FileNotFoundException,
  HadoopException,
  IllegalArgumentException,
  IllegalStateException,
  InvalidInputException,
  InvalidJobConfException,
  InvalidPathException,
  IOException,
  LimitExceededException,
  MalformedInputException,
  NoSuchElementException,
  NumberFormatException,
  ParentNotDirectoryException,
  PathIsNotEmptyDirectoryException,
  QuotaExceededException,
} from "./errors.ts";
export {
  FileInputFormat,
  type InputFormat,
  KeyValueTextInputFormat,
  MultipleInputs,
  NLineInputFormat,
  SequenceFileInputFormat,
  TextInputFormat,
  WholeFileInputFormat,
} from "./formats/input-formats.ts";
export {
  FileOutputFormat,
  type OutputFormat,
  SequenceFileOutputFormat,
  TextOutputFormat,
} from "./formats/output-formats.ts";
export { type FileStatus, FileSystem, Path, type PathLike } from "./fs/file-system.ts";
export { type Counter, type CounterName, type Counters, TaskCounter } from "./jobs/counters.ts";
export { InputSampler } from "./jobs/input-sampler.ts";
export { Job } from "./jobs/job.ts";
export { exit, type Program, ProgramDriver, type Tool, ToolRunner } from "./jobs/tools.ts";
export type { CacheFile, Context, FileSplit, Values } from "./tasks/context.ts";
export { IntSumReducer, InverseMapper, LongSumReducer } from "./tasks/library.ts";
export { MultipleOutputs } from "./tasks/multiple-outputs.ts";
export { HashPartitioner, TotalOrderPartitioner } from "./tasks/partitioners.ts";
export { Mapper, Partitioner, Reducer, WritableComparator } from "./tasks/task-classes.ts";
export { parseCsv } from "./text/parse-csv.ts";
export { segment } from "./text/segment.ts";
export { tokenize } from "./text/tokenize.ts";
export type { Class, Nothing } from "./types.ts";
export { arrayOf, descending, mapOf, struct } from "./writables/composites.ts";
export {
  BigLongWritable,
  DoubleWritable,
  FloatWritable,
  IntWritable,
  LongWritable,
} from "./writables/numbers.ts";
export { BooleanWritable, BytesWritable, NullWritable } from "./writables/others.ts";
export { Text } from "./writables/text.ts";
export type { ValueOf, Writable } from "./writables/writable.ts";
