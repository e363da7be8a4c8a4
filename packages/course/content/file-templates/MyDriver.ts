import {
  Configuration, FileInputFormat, FileOutputFormat, Job, LongWritable, Text,
} from "hadoop";

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: MyDriver INPUT OUTPUT");
    return 2;
  }
  const job = Job.getInstance(new Configuration(), "MyDriver");

  // Import your classes and name them here. Without them, each line passes through under its offset.
  // job.setMapperClass(…);
  // job.setReducerClass(…);

  // The types of the keys and values that those classes write.
  job.setOutputKeyClass(LongWritable);
  job.setOutputValueClass(Text);

  FileInputFormat.addInputPath(job, args[0]);
  FileOutputFormat.setOutputPath(job, args[1]);
  return job.waitForCompletion(true) ? 0 : 1;
}
