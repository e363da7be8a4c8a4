// Runs one of the classes of Records.ts. You need not change this file.
import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntWritable, Job, KeyValueTextInputFormat, Mapper, Text,
} from "hadoop";
import {
  ExplodeMapper, FilterMapper, SumReducer, UpperMapper,
} from "./Records";

class NumberMapper extends Mapper<Text, Text, Text, IntWritable> {
  map(key: Text, value: Text, context: Context<Text, IntWritable>) {
    context.write(key, Number(value));
  }
}

export function main([step, input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance(conf, step);
  // The key is what comes before a line's tab, and the value is the rest.
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setOutputKeyClass(Text);
  if (step === "upper") job.setMapperClass(UpperMapper);
  if (step === "explode") job.setMapperClass(ExplodeMapper);
  if (step === "filter") job.setMapperClass(FilterMapper);
  if (step === "sum") {
    job.setMapperClass(NumberMapper);
    job.setReducerClass(SumReducer);
    job.setOutputValueClass(IntWritable);
  } else {
    job.setNumReduceTasks(0);
  }
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
