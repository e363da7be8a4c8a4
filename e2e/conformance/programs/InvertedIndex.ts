import { Context, LongWritable, Mapper, Reducer, Text, tokenize, Values } from "hadoop";
import { newJob, runOn } from "./shared";

class Postings extends Mapper<LongWritable, Text, Text, Text> {
  private file = "";

  setup(context: Context<Text, Text>) {
    this.file = context.getInputSplit().getPath().getName();
  }

  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const place = `${this.file}@${offset}`;
    for (const word of tokenize(line)) context.write(word, place);
  }
}

class Join extends Reducer<Text, Text, Text, Text> {
  reduce(word: Text, places: Values<Text>, context: Context<Text, Text>) {
    context.write(word, [...places].join(","));
  }
}

export function main(args: string[]): number {
  const job = newJob("inverted index", Text, Text);
  job.setMapperClass(Postings);
  job.setReducerClass(Join);
  return runOn(job, args);
}
