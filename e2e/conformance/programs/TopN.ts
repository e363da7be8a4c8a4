import { Context, LongWritable, Mapper, NullWritable, Reducer, Text, Values } from "hadoop";
import { newJob, runOn } from "./shared";

const scoreOf = (line: string) => Number(line.split(",")[1]);

/** Keeps the best `n` lines, best first. */
function offer(best: string[], line: string, n: number) {
  best.push(line);
  best.sort((a, b) => scoreOf(b) - scoreOf(a)).splice(n);
}

class LocalBest extends Mapper<LongWritable, Text, NullWritable, Text> {
  private readonly best: string[] = [];
  private n = 0;

  setup(context: Context<NullWritable, Text>) {
    this.n = context.getConfiguration().getInt("top.n", 10);
    context.getCounter("TopN", "MAP_SETUPS").increment(1);
  }

  map(offset: LongWritable, line: Text) {
    offer(this.best, line, this.n);
  }

  cleanup(context: Context<NullWritable, Text>) {
    for (const line of this.best) context.write(null, line);
  }
}

class OverallBest extends Reducer<NullWritable, Text, NullWritable, Text> {
  private readonly best: string[] = [];

  reduce(nothing: NullWritable, lines: Values<Text>, context: Context<NullWritable, Text>) {
    const n = context.getConfiguration().getInt("top.n", 10);
    for (const line of lines) offer(this.best, line, n);
  }

  cleanup(context: Context<NullWritable, Text>) {
    context.getCounter("TopN", "REDUCE_CLEANUPS").increment(1);
    for (const line of this.best) context.write(null, line);
  }
}

export function main(args: string[]): number {
  const job = newJob("top n", NullWritable, Text);
  job.setMapperClass(LocalBest);
  job.setReducerClass(OverallBest);
  return runOn(job, args);
}
