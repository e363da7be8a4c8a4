import { Context, KeyValueTextInputFormat, Mapper, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class Bracket extends Mapper<Text, Text, Text, Text> {
  map(key: Text, value: Text, context: Context<Text, Text>) {
    context.write(`[${key}]`, `[${value}]`);
  }
}

export function main(args: string[]): number {
  const job = newJob("key value copy", Text, Text);
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setMapperClass(Bracket);
  job.setNumReduceTasks(0);
  return runOn(job, args);
}
