import type { Configuration } from "../conf/configuration.ts";
import { InvalidJobConfException } from "../errors.ts";
import type { JobClasses } from "./job-classes.ts";

/** The settings by which Hadoop can be given a class as text: the newer API's, and the older one's. */
const CLASS_SETTINGS: Partial<Record<keyof JobClasses, readonly string[]>> = {
  mapper: ["mapreduce.job.map.class", "mapred.mapper.class"],
  combiner: ["mapreduce.job.combine.class", "mapred.combiner.class"],
  reducer: ["mapreduce.job.reduce.class", "mapred.reducer.class"],
  partitioner: ["mapreduce.job.partitioner.class", "mapred.partitioner.class"],
  sortComparator: ["mapreduce.job.output.key.comparator.class"],
  groupingComparator: ["mapreduce.job.output.group.comparator.class", "mapred.output.value.groupfn.class"],
  inputFormat: ["mapreduce.job.inputformat.class", "mapred.input.format.class"],
  outputFormat: ["mapreduce.job.outputformat.class", "mapred.output.format.class"],
};

/** Hadoop would load such a class. One that the program sets takes its place there too. */
export function refuseNamedClasses(conf: Configuration): void {
  for (const [role, names] of Object.entries(CLASS_SETTINGS)) {
    const name = names.find((each) => conf.get(each));
    if (name === undefined || conf.classes[role as keyof JobClasses] !== undefined) continue;
    throw new InvalidJobConfException(
      `${name} is ${conf.get(name)}, but Howdah cannot load a class by its name. Set the class on the job, in main.`,
    ).diagnosed("invalid-job");
  }
}
