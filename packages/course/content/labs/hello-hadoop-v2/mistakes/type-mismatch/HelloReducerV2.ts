import { Context, LongWritable, Reducer, Text, Values } from "hadoop";

export class HelloReducerV2
    extends Reducer<LongWritable, Text, LongWritable, Text> {
  reduce(offset: LongWritable, lines: Values<Text>,
      context: Context<LongWritable, Text>) {
    let joined = "";
    for (const line of lines) joined += `${line} &&`;
    context.write(offset, joined);
  }
}
