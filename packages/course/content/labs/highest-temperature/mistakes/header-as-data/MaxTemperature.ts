import {
  Configuration, Context, DoubleWritable, FileInputFormat,
  FileOutputFormat, FileSystem, Job, LongWritable, Mapper, Reducer,
  Text, Values,
} from "hadoop";

class ReadingMapper
    extends Mapper<LongWritable, Text, Text, DoubleWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, DoubleWritable>) {
    const [, date, celsius] = line.split(",");
    if (celsius === "9999") return;
    context.write(date.slice(0, 4), Number(celsius));
  }
}

class MaxReducer
    extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
  reduce(year: Text, readings: Values<DoubleWritable>,
      context: Context<Text, DoubleWritable>) {
    let highest = -Infinity;
    for (const reading of readings) highest = Math.max(highest, reading);
    context.write(year, highest);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, DoubleWritable>(conf, "highest");
  job.setMapperClass(ReadingMapper);
  job.setReducerClass(MaxReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
