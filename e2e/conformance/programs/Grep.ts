import { Context, LongWritable, Mapper, NullWritable, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class Filter extends Mapper<LongWritable, Text, NullWritable, Text> {
  map(offset: LongWritable, line: Text, context: Context<NullWritable, Text>) {
    if (line.includes(context.getConfiguration().get("grep.needle", ""))) context.write(null, line);
  }
}

export function main(args: string[]): number {
  const job = newJob("grep", NullWritable, Text);
  job.getConfiguration().set("grep.needle", args[2]);
  job.setMapperClass(Filter);
  job.setNumReduceTasks(0);
  return runOn(job, args);
}
