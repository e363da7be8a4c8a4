import { Context, LongWritable, Mapper, Text } from "hadoop";

export class HelloMapperV2
    extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, Text>) {
    context.write(String(offset), line);
  }
}
