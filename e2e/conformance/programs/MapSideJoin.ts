import { Context, IntSumReducer, IntWritable, LongWritable, Mapper, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class Price extends Mapper<LongWritable, Text, Text, IntWritable> {
  private readonly prices = new Map<string, number>();

  setup(context: Context<Text, IntWritable>) {
    for (const line of context.getCacheFile("prices").readLines()) {
      const [item, price] = line.split(",");
      this.prices.set(item, Number(price));
    }
  }

  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    const [item, quantity] = line.split(",");
    const price = this.prices.get(item);
    if (price === undefined) context.getCounter("Join", "UNKNOWN_ITEM").increment(1);
    else context.write(item, price * Number(quantity));
  }
}

export function main(args: string[]): number {
  const job = newJob("map-side join", Text, IntWritable);
  job.addCacheFile(`${args[2]}#prices`);
  job.setMapperClass(Price);
  job.setReducerClass(IntSumReducer);
  return runOn(job, args);
}
