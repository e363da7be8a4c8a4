import {
  Context,
  LongWritable,
  Mapper,
  Partitioner,
  Reducer,
  Text,
  Values,
  WritableComparator,
} from "hadoop";
import { newJob, runOn, TextInt } from "./shared";

class Readings extends Mapper<LongWritable, Text, TextInt, Text> {
  map(offset: LongWritable, line: Text, context: Context<TextInt, Text>) {
    const [city, day, degrees] = line.split(",");
    context.write({ text: city, number: Number(degrees) }, day);
  }
}

class ByCity extends Partitioner<TextInt, Text> {
  getPartition(key: TextInt, day: Text, partitions: number) {
    return (Text.hashCode(key.text) & 0x7fffffff) % partitions;
  }
}

export class SameCity extends WritableComparator<TextInt> {
  compare(a: TextInt, b: TextInt) {
    return Text.compare(a.text, b.text);
  }
}

export class CityThenHottest extends SameCity {
  compare(a: TextInt, b: TextInt) {
    return super.compare(a, b) || b.number - a.number;
  }
}

class Days extends Reducer<TextInt, Text, Text, Text> {
  reduce(key: TextInt, days: Values<Text>, context: Context<Text, Text, TextInt>) {
    const parts: string[] = [];
    for (const day of days) parts.push(`${day}=${context.getCurrentKey().number}`);
    context.write(key.text, parts.join(" "));
  }
}

export function main(args: string[]): number {
  const job = newJob("secondary sort", Text, Text);
  job.setMapperClass(Readings);
  job.setPartitionerClass(ByCity);
  job.setSortComparatorClass(CityThenHottest);
  job.setGroupingComparatorClass(SameCity);
  job.setReducerClass(Days);
  job.setMapOutputKeyClass(TextInt);
  return runOn(job, args);
}
