// GrandTotal INPUT OUTPUT: adds up all numbers under one key. With no combiner, every one is shuffled.
import {
  Configuration,
  Context,
  FileInputFormat,
  FileOutputFormat,
  IntWritable,
  Job,
  LongWritable,
  Mapper,
  Reducer,
  Text,
  tokenize,
  Values,
} from "hadoop";

class Numbers extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    for (const number of tokenize(line)) context.write("total", Number(number));
  }
}

class Total extends Reducer<Text, IntWritable, Text, LongWritable> {
  reduce(key: Text, numbers: Values<IntWritable>, context: Context<Text, LongWritable>) {
    let sum = 0;
    for (const number of numbers) sum += number;
    context.write(key, sum);
  }
}

export function main([input, output]: string[]): number {
  const job = Job.getInstance(new Configuration(), "grand total");
  job.setMapperClass(Numbers);
  job.setReducerClass(Total);
  job.setMapOutputValueClass(IntWritable);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(LongWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
