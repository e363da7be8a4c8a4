// WordStripes INPUT OUTPUT: for each word, how many different words follow it, and how many in all.
import { Context, IntWritable, LongWritable, Mapper, mapOf, Reducer, Text, tokenize, Values } from "hadoop";
import { jobOn } from "./jobs";

type Stripe = Map<string, number>;

class Stripes extends Mapper<LongWritable, Text, Text, Stripe> {
  map(offset: LongWritable, line: Text, context: Context<Text, Stripe>) {
    const words = tokenize(line);
    for (let i = 1; i < words.length; i++) context.write(words[i - 1], new Map([[words[i], 1]]));
  }
}

function merged(stripes: Values<Stripe>): Stripe {
  const sum: Stripe = new Map();
  for (const stripe of stripes)
    for (const [word, count] of stripe) sum.set(word, (sum.get(word) ?? 0) + count);
  return sum;
}

class Merge extends Reducer<Text, Stripe, Text, Stripe> {
  reduce(word: Text, stripes: Values<Stripe>, context: Context<Text, Stripe>) {
    context.write(word, merged(stripes));
  }
}

class Summary extends Reducer<Text, Stripe, Text, Text> {
  reduce(word: Text, stripes: Values<Stripe>, context: Context<Text, Text>) {
    const followers = merged(stripes);
    let total = 0;
    for (const count of followers.values()) total += count;
    context.write(word, `${followers.size} ${total}`);
  }
}

export function main(args: string[]): number {
  const job = jobOn("word stripes", args);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  job.setMapperClass(Stripes);
  job.setCombinerClass(Merge);
  job.setReducerClass(Summary);
  job.setMapOutputValueClass(mapOf(Text, IntWritable));
  return job.waitForCompletion(true) ? 0 : 1;
}
