import { Context, DoubleWritable, FloatWritable, LongWritable, Mapper, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class BothWidths extends Mapper<LongWritable, Text, DoubleWritable, FloatWritable> {
  map(offset: LongWritable, line: Text, context: Context<DoubleWritable, FloatWritable>) {
    context.write(Number(line), Number(line));
  }
}

export function main(args: string[]): number {
  const job = newJob("format numbers", DoubleWritable, FloatWritable);
  job.setMapperClass(BothWidths);
  job.setNumReduceTasks(0);
  return runOn(job, args);
}
