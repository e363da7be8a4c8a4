import { InverseMapper, LongSumReducer, LongWritable, Reducer, Text } from "hadoop";
import { newJob, runOn } from "./shared";

export function main(args: string[]): number {
  const job = newJob("library classes", Text, LongWritable);
  job.setMapperClass(InverseMapper);
  job.setCombinerClass(LongSumReducer);
  job.setReducerClass(Reducer);
  return runOn(job, args);
}
