// HelloHadoop again, with its mapper and reducer in files of their own, where others can reuse them.
//
// The reducer is also the combiner, and that shows: each line ends in " && &&", one mark for each
// pass. Hadoop may run a combiner any number of times, so a real one must leave no such trace.
import {
  Configuration, FileInputFormat, FileOutputFormat, Job, Text,
} from "hadoop";
import { checkAndDelete } from "./hdfs/CheckAndDelete";
import { HelloMapperV2 } from "./hello-v2/HelloMapperV2";
import { HelloReducerV2 } from "./hello-v2/HelloReducerV2";

export function helloJob(conf: Configuration, input: string, output: string): Job {
  const job = Job.getInstance<Text, Text>(conf, "hello v2");
  job.setMapperClass(HelloMapperV2);
  job.setCombinerClass(HelloReducerV2);
  job.setReducerClass(HelloReducerV2);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}

export function main(): number {
  const conf = new Configuration();
  checkAndDelete("output-hh2", conf);
  return helloJob(conf, "input", "output-hh2").waitForCompletion(true) ? 0 : 1;
}
