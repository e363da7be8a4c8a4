import {
  Configuration, Context, DoubleWritable, FileInputFormat,
  FileOutputFormat, FileSystem, IntWritable, Job, LongWritable, Mapper,
  Reducer, struct, Text, ValueOf, Values,
} from "hadoop";

const Total = struct({ sum: DoubleWritable, count: IntWritable });
type Total = ValueOf<typeof Total>;

class ReadingMapper
    extends Mapper<LongWritable, Text, Text, DoubleWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, DoubleWritable>) {
    const [station, , celsius] = line.split(",");
    context.write(station, Number(celsius));
  }
}

class AverageReducer
    extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
  reduce(station: Text, readings: Values<DoubleWritable>,
      context: Context<Text, DoubleWritable>) {
    let sum = 0;
    let count = 0;
    for (const reading of readings) {
      sum += reading;
      count++;
    }
    context.write(station, sum / count);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance(conf, "average");
  job.setMapperClass(ReadingMapper);
  job.setReducerClass(AverageReducer);
  job.setMapOutputValueClass(DoubleWritable);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
