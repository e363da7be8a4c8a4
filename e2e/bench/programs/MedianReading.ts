// MedianReading INPUT OUTPUT: each station's highest, median and lowest reading, by a secondary sort.
import {
  Configuration,
  Context,
  descending,
  FileInputFormat,
  FileOutputFormat,
  IntWritable,
  Job,
  LongWritable,
  Mapper,
  Partitioner,
  Reducer,
  struct,
  Text,
  ValueOf,
  Values,
  WritableComparator,
} from "hadoop";

const Reading = struct({ station: Text, degrees: descending(IntWritable) });
type Reading = ValueOf<typeof Reading>;

class Readings extends Mapper<LongWritable, Text, Reading, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Reading, IntWritable>) {
    const fields = line.split(",");
    const degrees = Number(fields[2]);
    context.write({ station: fields[0], degrees }, degrees);
  }
}

class ByStation extends Partitioner<Reading, IntWritable> {
  getPartition(key: Reading, degrees: IntWritable, partitions: number) {
    return (Text.hashCode(key.station) & 0x7fffffff) % partitions;
  }
}

class SameStation extends WritableComparator<Reading> {
  compare(a: Reading, b: Reading) {
    return Text.compare(a.station, b.station);
  }
}

class Summary extends Reducer<Reading, IntWritable, Text, Text> {
  reduce(key: Reading, degrees: Values<IntWritable>, context: Context<Text, Text>) {
    const sorted = [...degrees];
    context.write(key.station, `${sorted[0]} ${sorted[sorted.length >> 1]} ${sorted.at(-1)}`);
  }
}

export function main([input, output]: string[]): number {
  const job = Job.getInstance<Reading, IntWritable>(new Configuration(), "median reading");
  job.setMapperClass(Readings);
  job.setPartitionerClass(ByStation);
  job.setGroupingComparatorClass(SameStation);
  job.setReducerClass(Summary);
  job.setMapOutputKeyClass(Reading);
  job.setMapOutputValueClass(IntWritable);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
