import {
  Configuration,
  FileInputFormat,
  FileOutputFormat,
  IntSumReducer,
  IntWritable,
  Job,
  Text,
} from "hadoop";

/** A job on the arguments INPUT OUTPUT. */
export function jobOn(name: string, [input, output]: string[]): Job {
  const job = Job.getInstance(new Configuration(), name);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}

export function sumByText(job: Job): void {
  job.setCombinerClass(IntSumReducer);
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
}
