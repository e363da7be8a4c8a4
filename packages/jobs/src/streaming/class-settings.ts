import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { CLASS_SETTINGS, Property } from "@howdah/hadoop/conf/properties";
import type { JobDescription } from "@howdah/hadoop/jobs/job-description";
import { invalidJob } from "../run/refusal.ts";
import type { StreamingOptions } from "./options.ts";

export const IDENTITY = /^org\.apache\.hadoop\.mapred\.lib\.Identity(Mapper|Reducer)$/;

type Role = keyof typeof CLASS_SETTINGS;

/** Hadoop refuses a job of the older API that has the newer one's setting for any of these. */
const OF_ONE_API = ["inputFormat", "mapper", "outputFormat", "partitioner", "reducer"] as const;
const OF_THE_REDUCE_PHASE: readonly Role[] = ["partitioner", "combiner", "reducer", "groupingComparator"];

function hasReducers(conf: Configuration): boolean {
  return conf.getInt(Property.reduces, 1) !== 0;
}

/** Refuses a class, given with -D, that Hadoop would run or refuse and that Howdah would pass over. */
export function checkClassSettings(conf: Configuration, values: StreamingOptions["values"]): void {
  const inUse = (role: Role, name: string): string | undefined =>
    hasReducers(conf) || !OF_THE_REDUCE_PHASE.includes(role) ? conf.get(name) : undefined;

  for (const role of OF_ONE_API) {
    const { name } = CLASS_SETTINGS[role];
    if (inUse(role, name))
      throw invalidJob(
        `${name} is incompatible with Streaming, which runs on the older API. Use -${role.toLowerCase()}.`,
      );
  }
  // Hadoop runs these classes where the option is left out.
  for (const role of ["mapper", "combiner", "reducer"] as const) {
    for (const name of Object.values(CLASS_SETTINGS[role])) {
      const value = inUse(role, name);
      if (value && !values[role] && !IDENTITY.test(value))
        throw invalidJob(`${name} is ${value}, but Howdah runs no Java classes. Give -${role} a command.`);
    }
  }
  const { name } = CLASS_SETTINGS.groupingComparator;
  const value = inUse("groupingComparator", name);
  // The older API never asks KeyFieldBasedComparator for its fields when it groups, so that one changes nothing.
  if (value && !value.endsWith(".KeyFieldBasedComparator"))
    throw invalidJob(`${name} is ${value}, but Howdah runs no Java classes. Find the groups in the reducer.`);
}

/**
 * Refuses a key or value class, given with -D, that Hadoop would hold the records against and fail.
 * StreamJob overwrites the classes of what a command writes, and only a shuffle and a SequenceFile check them.
 */
export function checkTypeSettings(conf: Configuration, { code, outputFormat }: JobDescription): void {
  const shuffles = hasReducers(conf);
  const endsInCommand = (shuffles ? code.classes.reducer : code.classes.mapper) !== undefined;
  for (const [ofMap, ofJob] of [
    ["mapKey", "outputKey"],
    ["mapValue", "outputValue"],
  ] as const) {
    const output = endsInCommand ? undefined : CLASS_SETTINGS[ofJob].name;
    const mapOutput = conf.get(CLASS_SETTINGS[ofMap].name) ? CLASS_SETTINGS[ofMap].name : output;
    const checked = [
      shuffles && code.classes.mapper === undefined && mapOutput,
      outputFormat === "sequenceFile" && output,
    ];
    const actual = `org.apache.hadoop.io.${code.types[ofMap].kind}`;
    const name = checked.find((each) => each && (conf.get(each)?.trim() || actual) !== actual);
    if (name)
      throw invalidJob(`${name} is ${conf.get(name)}, but the job gives ${actual}. Remove the setting.`);
  }
}
