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
    for (const letter of value) context.write(key, letter);
  }
}

export class FilterMapper extends Mapper<Text, Text, Text, Text> {
  map(key: Text, value: Text, context: Context<Text, Text>) {
    if (isPrime(Number(value))) context.write(key, value);
  }
}

export class SumReducer
    extends Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(key: Text, values: Values<IntWritable>,
      context: Context<Text, IntWritable>) {
    let sum = 0;
    for (const value of values) sum += value;
    return sum;
  }
}

function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return n >= 2;
}
