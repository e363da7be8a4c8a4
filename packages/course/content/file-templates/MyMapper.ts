import { Context, IntWritable, LongWritable, Mapper, Text } from "hadoop";

// The four types are the key and value that come in, then the key and value that go out.
export class MyMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  /** Called once for each line of the input. `offset` is where the line starts in its file, in bytes. */
  map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    context.write(line, 1);
  }
}
