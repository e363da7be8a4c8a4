import {
  Configuration, FileInputFormat, FileOutputFormat, Job, LongWritable,
  Text,
} from "hadoop";
import { checkAndDelete } from "./CheckAndDelete";
import { HelloMapperV2 } from "./HelloMapperV2";
import { HelloReducerV2 } from "./HelloReducerV2";

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  checkAndDelete(output, conf);

  const job = Job.getInstance<LongWritable, Text>(conf, "hello v2");
  job.setMapperClass(HelloMapperV2);
  job.setReducerClass(HelloReducerV2);
  job.setOutputKeyClass(LongWritable);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
