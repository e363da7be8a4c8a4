// WordPairs INPUT OUTPUT: how often each word is followed by each other word in a line.
import { Context, IntWritable, LongWritable, Mapper, Text, tokenize } from "hadoop";
import { jobOn, sumByText } from "./jobs";

class Pairs extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    const words = tokenize(line);
    for (let i = 1; i < words.length; i++) context.write(`${words[i - 1]} ${words[i]}`, 1);
  }
}

export function main(args: string[]): number {
  const job = jobOn("word pairs", args);
  sumByText(job);
  job.setMapperClass(Pairs);
  return job.waitForCompletion(true) ? 0 : 1;
}
