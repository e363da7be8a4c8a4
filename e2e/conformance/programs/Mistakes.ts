import { Configuration, IntSumReducer, IntWritable, Job, Partitioner, Text } from "hadoop";
import { runOn, TokenizerMapper } from "./shared";

class OnePastTheEnd extends Partitioner<Text, IntWritable> {
  getPartition(word: Text, count: IntWritable, partitions: number) {
    return partitions;
  }
}

export function main(args: string[]): number {
  const job = Job.getInstance(new Configuration(), "mistakes");
  job.setMapperClass(TokenizerMapper);
  job.setReducerClass(IntSumReducer);
  if (args[2] !== "key") job.setOutputKeyClass(Text);
  if (args[2] !== "value") job.setOutputValueClass(IntWritable);
  if (args[2] === "partition") {
    job.setNumReduceTasks(2);
    job.setPartitionerClass(OnePastTheEnd);
  }
  return runOn(job, args);
}
