import {
  Context,
  IntSumReducer,
  IntWritable,
  LongWritable,
  Mapper,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
  Text,
  WritableComparator,
} from "hadoop";
import { newJob, runOn, wordCountJob } from "./shared";

class CountAsKey extends Mapper<Text, IntWritable, LongWritable, IntWritable> {
  map(word: Text, count: IntWritable, context: Context<LongWritable, IntWritable>) {
    context.write(count, 1);
  }
}

class Decreasing extends WritableComparator<LongWritable> {
  compare(a: LongWritable, b: LongWritable) {
    return b - a;
  }
}

export function main([input, output]: string[]): number {
  const count = wordCountJob("count");
  count.setNumReduceTasks(3);
  count.setOutputFormatClass(SequenceFileOutputFormat);
  if (runOn(count, [input, "counts"]) !== 0) return 1;

  const tabulate = newJob("tabulate", LongWritable, IntWritable);
  tabulate.setInputFormatClass(SequenceFileInputFormat);
  tabulate.setMapperClass(CountAsKey);
  tabulate.setSortComparatorClass(Decreasing);
  tabulate.setReducerClass(IntSumReducer);
  return runOn(tabulate, ["counts", output]);
}
