// KeepLines INPUT OUTPUT: a map-only job that keeps the lines with "the" in them.
import { Context, LongWritable, Mapper, NullWritable, Text } from "hadoop";
import { jobOn } from "./jobs";

class Filter extends Mapper<LongWritable, Text, NullWritable, Text> {
  map(offset: LongWritable, line: Text, context: Context<NullWritable, Text>) {
    if (line.includes("the")) context.write(null, line);
  }
}

export function main(args: string[]): number {
  const job = jobOn("keep lines", args);
  job.setOutputKeyClass(NullWritable);
  job.setOutputValueClass(Text);
  job.setMapperClass(Filter);
  job.setNumReduceTasks(0);
  return job.waitForCompletion(true) ? 0 : 1;
}
