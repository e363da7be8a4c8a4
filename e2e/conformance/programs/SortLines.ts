import { Context, LongWritable, Mapper, NullWritable, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class LineAsKey extends Mapper<LongWritable, Text, Text, NullWritable> {
  map(offset: LongWritable, line: Text, context: Context<Text, NullWritable>) {
    context.write(line, null);
  }
}

export function main(args: string[]): number {
  const job = newJob("sort lines", Text, NullWritable);
  job.setMapperClass(LineAsKey);
  return runOn(job, args);
}
