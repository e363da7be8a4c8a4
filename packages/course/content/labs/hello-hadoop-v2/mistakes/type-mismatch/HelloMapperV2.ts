import { Context, LongWritable, Mapper, Text } from "hadoop";

export class HelloMapperV2
    extends Mapper<LongWritable, Text, LongWritable, Text> {
  map(offset: LongWritable, line: Text,
      context: Context<LongWritable, Text>) {
    context.write(offset, line);
  }
}
