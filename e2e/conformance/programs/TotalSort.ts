import {
  FileInputFormat,
  FileOutputFormat,
  InputSampler,
  KeyValueTextInputFormat,
  Text,
  TotalOrderPartitioner,
} from "hadoop";
import { newJob } from "./shared";

export function main([input, output]: string[]): number {
  const job = newJob("total sort", Text, Text);
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setPartitionerClass(TotalOrderPartitioner);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), "partitions");
  InputSampler.writePartitionFile(job, new InputSampler.RandomSampler(1, 10_000));
  return job.waitForCompletion(true) ? 0 : 1;
}
