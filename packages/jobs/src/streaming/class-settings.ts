import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import { invalidJob } from "../run/refusal.ts";
import type { StreamingOptions } from "./options.ts";

export const IDENTITY = /^org\.apache\.hadoop\.mapred\.lib\.Identity(Mapper|Reducer)$/;

/** The newer API's settings, current and older, with which Hadoop refuses a job of the older API. */
const NEWER_SETTINGS = {
  inputformat: ["mapreduce.job.inputformat.class", "mapreduce.inputformat.class"],
  mapper: ["mapreduce.job.map.class", "mapreduce.map.class"],
  outputformat: ["mapreduce.job.outputformat.class", "mapreduce.outputformat.class"],
  partitioner: ["mapreduce.job.partitioner.class", "mapreduce.partitioner.class"],
  reducer: ["mapreduce.job.reduce.class", "mapreduce.reduce.class"],
};
/** Hadoop runs these classes where the option is left out. */
const STAGE_SETTINGS = {
  mapper: ["mapred.mapper.class"],
  combiner: ["mapred.combiner.class", "mapreduce.job.combine.class", "mapreduce.combine.class"],
  reducer: ["mapred.reducer.class"],
};
const GROUPING_SETTINGS = [
  "mapreduce.job.output.group.comparator.class",
  "mapred.output.value.groupfn.class",
];
const OF_THE_REDUCE_PHASE = ["partitioner", "combiner", "reducer"];

/** Refuses a class, given with -D, that Hadoop would run or refuse and that Howdah would pass over. */
export function checkClassSettings(conf: Configuration, values: StreamingOptions["values"]): void {
  const hasReducers = conf.getInt(Property.reduces, 1) !== 0;
  const inUse = (settings: Record<string, string[]>): { option: string; name: string; value: string }[] =>
    Object.entries(settings)
      .filter(([option]) => hasReducers || !OF_THE_REDUCE_PHASE.includes(option))
      .flatMap(([option, names]) => names.map((name) => ({ option, name, value: conf.get(name, "") })))
      .filter(({ value }) => value !== "");

  for (const { option, name } of inUse(NEWER_SETTINGS))
    throw invalidJob(`${name} is incompatible with Streaming, which runs on the older API. Use -${option}.`);
  for (const { option, name, value } of inUse(STAGE_SETTINGS)) {
    if (!values[option as keyof typeof values] && !IDENTITY.test(value))
      throw invalidJob(`${name} is ${value}, but Howdah runs no Java classes. Give -${option} a command.`);
  }
  // The older API never asks KeyFieldBasedComparator for its fields when it groups, so that one changes nothing.
  for (const { name, value } of inUse({ reducer: GROUPING_SETTINGS })) {
    if (!value.endsWith(".KeyFieldBasedComparator"))
      throw invalidJob(
        `${name} is ${value}, but Howdah runs no Java classes. Find the groups in the reducer.`,
      );
  }
}
