import { Context, IntSumReducer, IntWritable, LongWritable, Mapper, Text, tokenize } from "hadoop";
import { newJob, runOn, TextInt } from "./shared";

class Pairs extends Mapper<LongWritable, Text, TextInt, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<TextInt, IntWritable>) {
    for (const [position, word] of tokenize(line).entries())
      context.write({ text: word, number: position }, 1);
  }
}

export function main(args: string[]): number {
  const job = newJob("word positions", TextInt, IntWritable);
  job.setMapperClass(Pairs);
  job.setCombinerClass(IntSumReducer);
  job.setReducerClass(IntSumReducer);
  return runOn(job, args);
}
