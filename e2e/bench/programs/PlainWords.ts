// PlainWords INPUT OUTPUT: a word count that finds its words with a regular expression.
import { Context, IntWritable, LongWritable, Mapper, Text } from "hadoop";
import { jobOn, sumByText } from "./jobs";

class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    for (const word of line.toLowerCase().split(/[^a-z]+/)) if (word) context.write(word, 1);
  }
}

export function main(args: string[]): number {
  const job = jobOn("plain words", args);
  job.setMapperClass(Words);
  sumByText(job);
  return job.waitForCompletion(true) ? 0 : 1;
}
