import { Context, Reducer, Text, Values } from "hadoop";

/** Keeps every line of an offset, each followed by " &&". */
export class HelloReducerV2 extends Reducer<Text, Text, Text, Text> {
  reduce(offset: Text, lines: Values<Text>, context: Context<Text, Text>) {
    let joined = "";
    for (const line of lines) joined += `${line} &&`;
    context.write(offset, joined);
  }
}
