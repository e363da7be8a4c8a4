import {
  Configuration, Context, FileInputFormat, FileOutputFormat, Job,
  LongWritable, Mapper, Reducer, Text, Values,
} from "hadoop";

class HelloMapper
    extends Mapper<LongWritable, Text, LongWritable, Text> {
  map(offset: LongWritable, line: Text,
      context: Context<LongWritable, Text>) {
    context.write(offset, line);
  }
}

class HelloReducer
    extends Reducer<LongWritable, Text, LongWritable, Text> {
  reduce(offset: LongWritable, lines: Values<Text>,
      context: Context<LongWritable, Text>) {
    let last = "";
    for (const line of lines) last = line;
    for (const line of lines) context.write(offset, line);
  }
}

export function main([input, output]: string[]): number {
  const job = Job.getInstance(new Configuration(), "hello");
  job.setMapperClass(HelloMapper);
  job.setReducerClass(HelloReducer);
  // LongWritable keys and Text values are Hadoop's defaults.
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
