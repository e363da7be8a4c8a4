import { Context, LongWritable, Mapper, Reducer, Text, tokenize, Values } from "hadoop";
import { newJob, runOn } from "./shared";

const sorted = (values: Iterable<Text>) => [...values].sort().join(" ");

class Ones extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    for (const word of tokenize(line)) context.write(word, "1");
  }
}

class Wrap extends Reducer<Text, Text, Text, Text> {
  setup(context: Context<Text, Text>) {
    context.getCounter("Probe", "COMBINER_SETUPS").increment(1);
  }

  reduce(word: Text, values: Values<Text>, context: Context<Text, Text>) {
    context.write(word, `c(${sorted(values)})`);
  }
}

class Report extends Reducer<Text, Text, Text, Text> {
  reduce(word: Text, values: Values<Text>, context: Context<Text, Text>) {
    context.write(word, sorted(values));
  }
}

export function main(args: string[]): number {
  const job = newJob("combiner probe", Text, Text);
  job.setMapperClass(Ones);
  job.setCombinerClass(Wrap);
  job.setReducerClass(Report);
  return runOn(job, args);
}
