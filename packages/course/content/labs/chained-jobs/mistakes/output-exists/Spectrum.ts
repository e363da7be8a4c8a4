import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntSumReducer, IntWritable, Job, KeyValueTextInputFormat, Mapper,
  Text,
} from "hadoop";
import * as WordCount from "./WordCount";

class CountMapper extends Mapper<Text, Text, IntWritable, IntWritable> {
  map(word: Text, count: Text,
      context: Context<IntWritable, IntWritable>) {
    context.write(Number(count), 1);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const counts = `${output}-counts`;
  FileSystem.get(conf).delete(counts, true);
  FileSystem.get(conf).delete(output, true);

  if (WordCount.main([input, output]) !== 0) return 1;

  const job = Job.getInstance(conf, "spectrum");
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setMapperClass(CountMapper);
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(IntWritable);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, counts);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
