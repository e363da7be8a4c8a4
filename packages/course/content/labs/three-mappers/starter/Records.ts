import {
  Context, IntWritable, Mapper, Reducer, Text, Values,
} from "hadoop";

export class UpperMapper extends Mapper<Text, Text, Text, Text> {
  map(key: Text, value: Text, context: Context<Text, Text>) {
    context.write(key.toUpperCase(), value.toUpperCase());
  }
}

export class ExplodeMapper extends Mapper<Text, Text, Text, Text> {
  map(key: Text, value: Text, context: Context<Text, Text>) {
    // TODO: write one record for each letter.
  }
}

export class FilterMapper extends Mapper<Text, Text, Text, Text> {
  map(key: Text, value: Text, context: Context<Text, Text>) {
    // TODO: write the record only if its value is prime.
  }
}

export class SumReducer
    extends Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(key: Text, values: Values<IntWritable>,
      context: Context<Text, IntWritable>) {
    // TODO: write the key and the sum of the values.
  }
}

function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return n >= 2;
}
