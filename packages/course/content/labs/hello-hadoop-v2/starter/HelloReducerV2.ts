import { Context, LongWritable, Reducer, Text, Values } from "hadoop";

export class HelloReducerV2
    extends Reducer<Text, Text, Text, Text> {
  reduce(offset: Text, lines: Values<Text>,
      context: Context<Text, Text>) {
    let joined = "";
    for (const line of lines) joined += `${line} &&`;
    context.write(offset, joined);
  }
}
