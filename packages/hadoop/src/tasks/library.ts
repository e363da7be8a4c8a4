import type { Any, Class } from "../types.ts";
import { preview } from "../writables/misfit.ts";
import type { IntWritable, LongWritable } from "../writables/numbers.ts";
import type { Context, Values } from "./context.ts";
import { Mapper, Reducer } from "./task-classes.ts";

/** Swaps each record's key and value, as when sorting words by their counts. */
export const InverseMapper: Class<Mapper<Any, Any, Any, Any>> = class extends Mapper<Any, Any, Any, Any> {
  map(key: unknown, value: unknown, context: Context<unknown, unknown>): void {
    context.write(value, key);
  }
};

/** Java throws ClassCastException here, where `+` would join texts. */
function notSummable(value: unknown): Error {
  return new TypeError(
    `IntSumReducer and LongSumReducer add numbers, but were given ${preview(value)}. Have the mapper write numbers, and declare IntWritable or LongWritable for its values.`,
  );
}

class SumReducer extends Reducer<Any, number, Any, number> {
  reduce(key: unknown, values: Values<number>, context: Context<unknown, number>): void {
    // Starting from the first value, not from 0, also adds up BigLongWritable's bigints.
    let sum = values.next();
    if (typeof sum !== "number" && typeof sum !== "bigint") throw notSummable(sum);
    while (values.hasNext()) sum += values.next();
    context.write(key, sum);
  }
}

/** Adds up each key's IntWritable values. It also works as a combiner. */
export const IntSumReducer: Class<Reducer<Any, IntWritable, Any, IntWritable>> = SumReducer;

/** Adds up each key's LongWritable values. It also works as a combiner. */
export const LongSumReducer: Class<Reducer<Any, LongWritable, Any, LongWritable>> = SumReducer;
