import {
  BigLongWritable,
  Context,
  DoubleWritable,
  FloatWritable,
  IntSumReducer,
  IntWritable,
  LongWritable,
  Mapper,
  Text,
  Writable,
} from "hadoop";
import { newJob, runOn } from "./shared";

const KEY_TYPES: Record<string, Writable<number | bigint>> = {
  int: IntWritable,
  long: LongWritable,
  "big-long": BigLongWritable,
  float: FloatWritable,
  double: DoubleWritable,
};

class Parse extends Mapper<LongWritable, Text, number | bigint, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<number | bigint, IntWritable>) {
    context.write(context.getConfiguration().get("key.type") === "big-long" ? BigInt(line) : Number(line), 1);
  }
}

export function main(args: string[]): number {
  const job = newJob("count keys", KEY_TYPES[args[2]], IntWritable);
  job.getConfiguration().set("key.type", args[2]);
  job.setMapperClass(Parse);
  job.setReducerClass(IntSumReducer);
  return runOn(job, args);
}
