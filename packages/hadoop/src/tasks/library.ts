import type { Any, Class } from "../types.ts";
import type { IntWritable, LongWritable } from "../writables/numbers.ts";
import type { Context, Values } from "./context.ts";
import { Mapper, Reducer } from "./task-classes.ts";

/** Swaps each record's key and value, as when sorting words by their counts. */
export const InverseMapper: Class<Mapper<Any, Any, Any, Any>> = class extends Mapper<Any, Any, Any, Any> {
  map(key: unknown, value: unknown, context: Context<unknown, unknown>): void {
    context.write(value, key);
  }
};

class SumReducer extends Reducer<Any, number, Any, number> {
  reduce(key: unknown, values: Values<number>, context: Context<unknown, number>): void {
    // Starting from the first value, not from 0, also adds up BigLongWritable's bigints.
    let sum = values.next();
    while (values.hasNext()) sum += values.next();
    context.write(key, sum);
  }
}

/** Adds up each key's IntWritable values. It also works as a combiner. */
export const IntSumReducer: Class<Reducer<Any, IntWritable, Any, IntWritable>> = SumReducer;

/** Adds up each key's LongWritable values. It also works as a combiner. */
export const LongSumReducer: Class<Reducer<Any, LongWritable, Any, LongWritable>> = SumReducer;
