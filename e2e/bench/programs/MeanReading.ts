// MeanReading INPUT OUTPUT: each station's mean reading, with a combiner that carries a sum and a count.
// The readings are taken as eighths, so that their sums are exact in any order.
import {
  Context,
  DoubleWritable,
  LongWritable,
  Mapper,
  Reducer,
  struct,
  Text,
  ValueOf,
  Values,
} from "hadoop";
import { jobOn } from "./jobs";

const Partial = struct({ sum: DoubleWritable, count: LongWritable });
type Partial = ValueOf<typeof Partial>;

class Readings extends Mapper<LongWritable, Text, Text, Partial> {
  map(offset: LongWritable, line: Text, context: Context<Text, Partial>) {
    const fields = line.split(",");
    context.write(fields[0], { sum: Number(fields[2]) / 8, count: 1 });
  }
}

function added(partials: Values<Partial>): Partial {
  const total = { sum: 0, count: 0 };
  for (const { sum, count } of partials) {
    total.sum += sum;
    total.count += count;
  }
  return total;
}

class Add extends Reducer<Text, Partial, Text, Partial> {
  reduce(station: Text, partials: Values<Partial>, context: Context<Text, Partial>) {
    context.write(station, added(partials));
  }
}

class Mean extends Reducer<Text, Partial, Text, DoubleWritable> {
  reduce(station: Text, partials: Values<Partial>, context: Context<Text, DoubleWritable>) {
    const { sum, count } = added(partials);
    context.write(station, sum / count);
  }
}

export function main(args: string[]): number {
  const job = jobOn("mean reading", args);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  job.setMapperClass(Readings);
  job.setCombinerClass(Add);
  job.setReducerClass(Mean);
  job.setMapOutputValueClass(Partial);
  return job.waitForCompletion(true) ? 0 : 1;
}
