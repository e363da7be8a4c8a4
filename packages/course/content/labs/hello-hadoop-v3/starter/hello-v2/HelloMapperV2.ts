import { Context, LongWritable, Mapper, Text } from "hadoop";

/** Keys each line by its offset as Text, so offset 100 now sorts before offset 26. */
export class HelloMapperV2 extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    context.write(String(offset), line);
  }
}
