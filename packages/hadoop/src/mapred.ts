/**
 * Hadoop's older API, which many books and the course's WordCountV2 use: a thin layer over "hadoop".
 * @module
 */
export {
  FileInputFormat,
  KeyValueTextInputFormat,
  NLineInputFormat,
  SequenceFileInputFormat,
  TextInputFormat,
} from "./formats/input-formats.ts";
export { FileOutputFormat, SequenceFileOutputFormat, TextOutputFormat } from "./formats/output-formats.ts";
export { DistributedCache } from "./mapred/distributed-cache.ts";
export {
  type Iterator,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
  type Partitioner,
  type Reducer,
  type Reporter,
} from "./mapred/interfaces.ts";
export { JobClient, type RunningJob } from "./mapred/job-client.ts";
export { JobConf } from "./mapred/job-conf.ts";
