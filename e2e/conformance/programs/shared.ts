import {
  Configuration,
  FileInputFormat,
  FileOutputFormat,
  IntWritable,
  Job,
  struct,
  Text,
  ValueOf,
  Writable,
} from "hadoop";
import {
  SumReducer,
  TokenizerMapper,
} from "../../../packages/course/content/projects/word-count/files/WordCount";

export { TokenizerMapper };

export const TextInt = struct({ text: Text, number: IntWritable });
export type TextInt = ValueOf<typeof TextInt>;

export function newJob(name: string, keys: Writable<unknown>, values: Writable<unknown>): Job {
  const job = Job.getInstance(new Configuration(), name);
  job.setOutputKeyClass(keys);
  job.setOutputValueClass(values);
  return job;
}

export function wordCountJob(name: string): Job {
  const job = newJob(name, Text, IntWritable);
  job.setMapperClass(TokenizerMapper);
  job.setCombinerClass(SumReducer);
  job.setReducerClass(SumReducer);
  return job;
}

/** Runs a job on the arguments INPUTS OUTPUT, and gives the exit code. */
export function runOn(job: Job, [inputs, output]: string[]): number {
  FileInputFormat.addInputPaths(job, inputs);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
