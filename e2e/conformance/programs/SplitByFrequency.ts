import { Context, IntWritable, MultipleOutputs, Reducer, Text, Values } from "hadoop";
import { runOn, wordCountJob } from "./shared";

class Route extends Reducer<Text, IntWritable, Text, IntWritable> {
  private outputs!: MultipleOutputs<Text, IntWritable>;

  setup(context: Context<Text, IntWritable>) {
    this.outputs = new MultipleOutputs(context);
  }

  reduce(word: Text, counts: Values<IntWritable>) {
    let sum = 0;
    for (const count of counts) sum += count;
    this.outputs.write(word, sum, sum === 1 ? "once" : `repeated/x${sum}`);
  }

  cleanup() {
    this.outputs.close();
  }
}

export function main(args: string[]): number {
  const job = wordCountJob("split by frequency");
  job.setReducerClass(Route);
  return runOn(job, args);
}
