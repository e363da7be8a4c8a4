import { IntWritable, SequenceFileInputFormat, Text } from "hadoop";
import { newJob, runOn } from "./shared";

export function main(args: string[]): number {
  const job = newJob("read sequence file", Text, IntWritable);
  job.setInputFormatClass(SequenceFileInputFormat);
  return runOn(job, args);
}
