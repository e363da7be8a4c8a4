import { Context, IntWritable, Reducer, Text, Values } from "hadoop";

// The first two types are what the mapper writes; the last two are what goes into the output files.
export class MyReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
  /** Called once for each key, in order, with all of that key's values. They stream past only once. */
  reduce(key: Text, values: Values<IntWritable>, context: Context<Text, IntWritable>) {
    let sum = 0;
    for (const value of values) sum += value;
    context.write(key, sum);
  }
}
