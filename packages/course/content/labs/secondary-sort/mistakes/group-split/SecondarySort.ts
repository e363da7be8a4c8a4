import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  Job, LongWritable, Mapper, Partitioner, Reducer, struct, Text,
  ValueOf, Values, WritableComparator,
} from "hadoop";

// Sorted by station, then by date.
const Day = struct({ station: Text, date: Text });
type Day = ValueOf<typeof Day>;

class ByStation extends Partitioner<Day, Text> {
  getPartition(key: Day, celsius: Text, partitions: number): number {
    return (Text.hashCode(key.station) & 0x7fffffff) % partitions;
  }
}

class SameStation extends WritableComparator<Day> {
  compare(a: Day, b: Day): number {
    return Text.compare(a.station, b.station);
  }
}

class DayMapper extends Mapper<LongWritable, Text, Day, Text> {
  map(offset: LongWritable, line: Text, context: Context<Day, Text>) {
    const [station, date, celsius] = line.split(",");
    context.write({ station, date }, celsius);
  }
}

class SeriesReducer extends Reducer<Day, Text, Text, Text> {
  reduce(key: Day, readings: Values<Text>, context: Context<Text, Text>) {
    context.write(key.station, [...readings].join(" "));
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Day, Text>(conf, "secondary sort");
  job.setMapperClass(DayMapper);
  job.setGroupingComparatorClass(SameStation);
  job.setReducerClass(SeriesReducer);
  job.setNumReduceTasks(2);
  job.setMapOutputKeyClass(Day);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
