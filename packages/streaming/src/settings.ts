import { CLASS_SETTINGS } from "@howdah/hadoop/conf/properties";

/** The properties of Hadoop Streaming, and of the key-field classes. */
export const StreamProperty = {
  /** `NAME=VALUE` pairs, with spaces between them. */
  environment: "stream.addenvironment",
  ignoreKey: "stream.map.input.ignoreKey",
  failsOnExitCode: "stream.non.zero.exit.is.failure",
  reporterPrefix: "stream.stderr.reporter.prefix",
  truncateLimit: "stream.jobconf.truncate.limit",
  inputFormat: CLASS_SETTINGS.inputFormat.older,
  partitioner: CLASS_SETTINGS.partitioner.older,
  keyComparator: CLASS_SETTINGS.sortComparator.name,
  keyFieldSeparator: "mapreduce.map.output.key.field.separator",
  comparatorOptions: "mapreduce.partition.keycomparator.options",
  partitionerOptions: "mapreduce.partition.keypartitioner.options",
  partitionerFieldCount: "num.key.fields.for.partition",
  /** Those that the job's commands need, with commas between them. */
  interpreters: "howdah.streaming.interpreters",
} as const;

export const TEXT_INPUT_FORMAT = "org.apache.hadoop.mapred.TextInputFormat";
