// LongestFirst INPUT OUTPUT: a word count whose own comparator puts the longest words first.
import { Context, IntWritable, LongWritable, Mapper, Text, tokenize, WritableComparator } from "hadoop";
import { jobOn, sumByText } from "./jobs";

class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    for (const word of tokenize(line)) context.write(word, 1);
  }
}

class ByLength extends WritableComparator<Text> {
  compare(a: Text, b: Text) {
    return b.length - a.length || Text.compare(a, b);
  }
}

export function main(args: string[]): number {
  const job = jobOn("longest first", args);
  job.setMapperClass(Words);
  sumByText(job);
  job.setSortComparatorClass(ByLength);
  return job.waitForCompletion(true) ? 0 : 1;
}
