import {
  Configuration,
  Context,
  FileInputFormat,
  FileOutputFormat,
  IntSumReducer,
  IntWritable,
  Job,
  LongWritable,
  Mapper,
  struct,
  Text,
  tokenize,
  ValueOf,
  Writable,
} from "hadoop";

export const TextInt = struct({ text: Text, number: IntWritable });
export type TextInt = ValueOf<typeof TextInt>;

export class TokenizerMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    for (const word of tokenize(line)) context.write(word, 1);
  }
}

export function newJob(name: string, keys: Writable<unknown>, values: Writable<unknown>): Job {
  const job = Job.getInstance(new Configuration(), name);
  job.setOutputKeyClass(keys);
  job.setOutputValueClass(values);
  return job;
}

export function wordCountJob(name: string): Job {
  const job = newJob(name, Text, IntWritable);
  job.setMapperClass(TokenizerMapper);
  job.setCombinerClass(IntSumReducer);
  job.setReducerClass(IntSumReducer);
  return job;
}

/** Runs a job on the arguments INPUTS OUTPUT, and gives the exit code. */
export function runOn(job: Job, [inputs, output]: string[]): number {
  FileInputFormat.addInputPaths(job, inputs);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
