import { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import { appendToPathList, splitOutsideBraces } from "@howdah/hadoop/formats/path-list";
import type { InputFormatName, OutputFormatName } from "@howdah/hadoop/jobs/job-classes";
import { parseKeyFields } from "@howdah/streaming/key-fields/key-fields";
import { StreamProperty, TEXT_INPUT_FORMAT } from "@howdah/streaming/settings";
import { invalidJob } from "../run/refusal.ts";
import { checkClassSettings } from "./class-settings.ts";
import type { StreamingOptions } from "./options.ts";

const INPUT_FORMATS: Record<string, InputFormatName> = {
  [TEXT_INPUT_FORMAT]: "text",
  "org.apache.hadoop.mapred.KeyValueTextInputFormat": "keyValue",
  "org.apache.hadoop.mapred.lib.NLineInputFormat": "nLine",
};
const OUTPUT_FORMATS: Record<string, OutputFormatName> = {
  "org.apache.hadoop.mapred.TextOutputFormat": "text",
  "org.apache.hadoop.mapred.SequenceFileOutputFormat": "sequenceFile",
};
const PARTITIONERS = {
  "org.apache.hadoop.mapred.lib.HashPartitioner": false,
  "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner": true,
};
const COMPARATORS = {
  "org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator": true,
  "org.apache.hadoop.mapred.lib.KeyFieldBasedComparator": true,
};
const IO_MODES = ["map.input", "map.output", "reduce.input", "reduce.output"].map((end) => `stream.${end}`);

export interface JobSettings {
  readonly conf: Configuration;
  readonly inputPaths: readonly string[];
  readonly inputFormat: InputFormatName;
  readonly outputFormat: OutputFormatName;
  readonly partitionsByKeyFields: boolean;
  readonly sortsByKeyFields: boolean;
}

/** The entry of a Java class, by its full name or its last part. */
function classAmong<Value>(
  classes: Record<string, Value>,
  given: string | undefined,
  option: string,
): [string, Value] {
  const entries = Object.entries(classes);
  const found = given === undefined ? entries[0] : entries.find(([name]) => `.${name}`.endsWith(`.${given}`));
  if (found) return found;
  throw invalidJob(
    `${option} : class not found : ${given}. Howdah has ${Object.keys(classes).join(" and ")}.`,
  );
}

function partitionsByKeyFields(conf: Configuration, option: string | undefined): boolean {
  if (option !== undefined) return classAmong(PARTITIONERS, option, "-partitioner")[1];
  // Hadoop does not load the setting's class for a single reducer.
  if (conf.getInt(Property.reduces, 1) <= 1) return false;
  return classAmong(PARTITIONERS, conf.get(StreamProperty.partitioner), StreamProperty.partitioner)[1];
}

function checkedPair(option: string, text: string): [string, string] {
  const equals = text.indexOf("=");
  if (equals < 1) throw invalidJob(`${option} needs name=value, but got "${text}"`);
  return [text.slice(0, equals), text.slice(equals + 1)];
}

function environmentSetting(variables: readonly string[]): string {
  for (const variable of variables) {
    if (!variable.split(" ").every((word) => word === "" || word.indexOf("=") > 0)) {
      throw invalidJob(
        `-cmdenv needs NAME=VALUE without a space, where Hadoop would cut it, but got "${variable}". A -D setting may have spaces, and is in the environment too.`,
      );
    }
  }
  return ["HADOOP_ROOT_LOGGER=", ...variables].join(" ");
}

/** What Hadoop's StreamJob makes of the options, but for the commands and the files. */
export function jobSettings({ settings, values }: StreamingOptions): JobSettings {
  const { input, output, numReduceTasks, reducer, jobconf = [], cmdenv = [] } = values;
  if (!input) throw invalidJob("Required argument: -input <name>");
  if (!output) throw invalidJob("Required argument: -output <name>");
  const conf = Configuration.fromRecord({ [Property.jobName]: "streamjob", ...settings });
  for (const text of jobconf) conf.set(...checkedPair("-jobconf", text));
  const inputPaths = input.flatMap(splitOutsideBraces);
  appendToPathList(conf, Property.inputPaths, inputPaths);
  appendToPathList(conf, Property.cacheFiles, values.cacheFile ?? []);
  conf.set(Property.outputPath, output[0]!);
  if (numReduceTasks) conf.set(Property.reduces, numReduceTasks[0]!);
  if (reducer?.[0] === "NONE") conf.set(Property.reduces, 0);
  conf.set(StreamProperty.environment, environmentSetting(cmdenv));

  const mode = IO_MODES.find((name) => conf.get(name, "text").toLowerCase() !== "text");
  if (mode) throw invalidJob(`${mode} is ${conf.get(mode)}, but Howdah's commands read and write only text.`);
  checkClassSettings(conf, values);
  const [inputClass, inputFormat] = classAmong(INPUT_FORMATS, values.inputformat?.[0], "-inputformat");
  conf.set(StreamProperty.inputFormat, inputClass);
  const comparator = conf.get(StreamProperty.keyComparator);
  // Now, so that a mistake does not wait for the first task.
  for (const name of [StreamProperty.comparatorOptions, StreamProperty.partitionerOptions])
    parseKeyFields(conf.get(name, ""));
  return {
    conf,
    inputPaths,
    inputFormat,
    outputFormat: classAmong(OUTPUT_FORMATS, values.outputformat?.[0], "-outputformat")[1],
    partitionsByKeyFields: partitionsByKeyFields(conf, values.partitioner?.[0]),
    sortsByKeyFields: !!comparator && classAmong(COMPARATORS, comparator, StreamProperty.keyComparator)[1],
  };
}
