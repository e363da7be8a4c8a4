import { Context, LongWritable, Mapper, NLineInputFormat, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class Describe extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, record: Text, context: Context<Text, Text>) {
    const split = context.getInputSplit();
    const file = split.getPath();
    const where = `${file.getParent()?.getName()}/${file.getName()}@${String(offset).padStart(5, "0")}`;
    const shown = record.replaceAll("\r", "\\r").replaceAll("\n", "\\n");
    context.write(where, `${split.getStart()}+${split.getLength()} [${shown}]`);
  }
}

export function main(args: string[]): number {
  const job = newJob("show records", Text, Text);
  job.setMapperClass(Describe);
  if (args.length > 2) {
    job.setInputFormatClass(NLineInputFormat);
    NLineInputFormat.setNumLinesPerSplit(job, Number(args[2]));
  }
  return runOn(job, args);
}
