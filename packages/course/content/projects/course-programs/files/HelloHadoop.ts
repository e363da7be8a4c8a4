// The smallest whole job. It shows what a key and a value are: Hadoop hands the mapper each line
// (the value) under the byte offset at which that line starts (the key).
//
// Every file has a line at offset 0, so those lines meet in one call of reduce, and only one is kept.
import {
  Configuration, Context, FileInputFormat, FileOutputFormat, Job,
  LongWritable, Mapper, Reducer, Text, Values,
} from "hadoop";

class HelloMapper extends Mapper<LongWritable, Text, LongWritable, Text> {
  map(offset: LongWritable, line: Text, context: Context<LongWritable, Text>) {
    context.write(offset, line);
  }
}

class HelloReducer extends Reducer<LongWritable, Text, LongWritable, Text> {
  reduce(offset: LongWritable, lines: Values<Text>, context: Context<LongWritable, Text>) {
    let last = "";
    for (const line of lines) last = line;
    context.write(offset, last);
  }
}

export function main(): number {
  const job = Job.getInstance<LongWritable, Text>(new Configuration(), "hello");
  job.setMapperClass(HelloMapper);
  job.setReducerClass(HelloReducer);
  // No output classes are set: LongWritable keys and Text values are Hadoop's defaults.
  FileInputFormat.addInputPath(job, "input");
  // A second run fails, because this folder exists. HelloHadoopV2 shows the cure.
  FileOutputFormat.setOutputPath(job, "output-hh1");
  return job.waitForCompletion(true) ? 0 : 1;
}
