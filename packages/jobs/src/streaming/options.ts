import { takeGenericOptions } from "@howdah/hadoop/conf/generic-options";
import { invalidJob } from "../run/refusal.ts";

export const STREAMING_USAGE = `Usage: mapred streaming [-D name=value]... [-files a,b] OPTIONS
  -input PATH...         Files, folders or globs in HDFS
  -output PATH           A folder that does not exist yet
  -mapper COMMAND        A Python, JavaScript or PHP script, or one of the terminal's filters
  -combiner COMMAND
  -reducer COMMAND       NONE leaves the reduce phase out
  -numReduceTasks COUNT
  -file PATH...          Hands a file to the tasks, as -files does; every script must be among them
  -cmdenv NAME=VALUE     Sets a variable in the commands' environment
  -partitioner CLASS     org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner
  -inputformat CLASS     TextInputFormat, KeyValueTextInputFormat or NLineInputFormat
  -outputformat CLASS    TextOutputFormat or SequenceFileOutputFormat`;

const WITH_ONE_VALUE = [
  ...["output", "mapper", "combiner", "reducer", "numReduceTasks"],
  ...["partitioner", "inputformat", "outputformat"],
] as const;
const REPEATABLE = ["cmdenv", "jobconf"] as const;
const WITH_MANY_VALUES = ["input", "file", "cacheFile"] as const;
const FLAGS = ["help", "info", "verbose"] as const;
const NAMES = [...WITH_ONE_VALUE, ...REPEATABLE, ...WITH_MANY_VALUES, ...FLAGS];

type Name = (typeof NAMES)[number];

export interface StreamingOptions {
  /** From `-D` and `-files`. */
  readonly settings: Readonly<Record<string, string>>;
  readonly values: Partial<Record<Name, string[]>>;
}

function refusal(message: string): Error {
  return invalidJob(`${message}. For the options, see mapred streaming -help.`);
}

export function parseStreamingOptions(args: readonly string[]): StreamingOptions {
  const { settings, remaining } = takeGenericOptions(args);
  const values: StreamingOptions["values"] = {};
  const isAmong = (names: readonly Name[], name: Name): boolean => names.includes(name);
  const hasValue = (): boolean => remaining.length > 0 && !/^-\D/.test(remaining[0]!);
  while (remaining.length > 0) {
    const word = remaining.shift()!;
    const name = NAMES.find((known) => word === `-${known}` || word === `--${known}`);
    if (!name) {
      throw refusal(
        word.startsWith("-")
          ? `Unrecognized option: ${word}`
          : `Found an unexpected argument, ${word}. A command with spaces needs quotes, as in -mapper "python3 mapper.py"`,
      );
    }
    if (values[name] && isAmong(WITH_ONE_VALUE, name)) throw refusal(`${word} is given twice`);
    const given = values[name] ?? [];
    values[name] = given;
    if (isAmong(FLAGS, name)) continue;
    if (!hasValue()) throw refusal(`Missing argument for option: ${name}`);
    do given.push(remaining.shift()!);
    while (isAmong(WITH_MANY_VALUES, name) && hasValue());
  }
  return { settings, values };
}
