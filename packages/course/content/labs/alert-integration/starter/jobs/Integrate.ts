// Job 2: the alerts that share a destination and a signature become one row.
import { Configuration, Context, Job, LongWritable, Mapper, NullWritable, Reducer, Text, Values } from "hadoop";
import { mergeRows } from "../MergeRows";
import { formatRow, parseRow } from "../Row";
import { textJob } from "./TextJob";

class ByDestination extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    if (line.trim() === "") return;
    const { destinations, signature, sources, times } = parseRow(line);
    if (signature === "" || [destinations, sources, times].some((list) => list.length === 0))
      throw new Error(`This row lacks a destination, a signature, a source or a time: ${line.slice(0, 200)}`);
    context.write(`${destinations}\t${signature}`, line);
  }
}

class IntegrateReducer extends Reducer<Text, Text, Text, NullWritable> {
  reduce(key: Text, lines: Values<Text>, context: Context<Text, NullWritable>) {
    context.write(formatRow(mergeRows(lines)), null);
  }
}

export function integrateJob(conf: Configuration, input: string, output: string): Job {
  return textJob(conf, { name: "2 integrate", mapper: ByDestination, reducer: IntegrateReducer, input, output });
}
