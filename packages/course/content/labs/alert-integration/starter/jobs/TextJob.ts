import {
  Class, Configuration, FileInputFormat, FileOutputFormat, Job,
  LongWritable, Mapper, NullWritable, Reducer, Text,
} from "hadoop";

interface Step {
  name: string;
  mapper: Class<Mapper<LongWritable, Text, Text, Text>>;
  reducer: Class<Reducer<Text, Text, Text, NullWritable>>;
  input: string;
  output: string;
}

/** A job that shuffles text, and whose reducer writes whole lines. */
export function textJob(conf: Configuration, { name, mapper, reducer, input, output }: Step): Job {
  const job = Job.getInstance<Text, Text, Text, NullWritable>(conf, name);
  job.setMapperClass(mapper);
  job.setReducerClass(reducer);
  job.setMapOutputKeyClass(Text);
  job.setMapOutputValueClass(Text);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(NullWritable);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}
