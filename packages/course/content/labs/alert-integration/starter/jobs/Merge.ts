// Job 3: rows with the same signature and the very same sources are one attack, on several destinations.
import { Configuration, Context, Job, LongWritable, Mapper, NullWritable, Reducer, Text, Values } from "hadoop";
import { mergeRows } from "../MergeRows";
import { formatRow, parseRow, Row } from "../Row";
import { textJob } from "./TextJob";

/** Keeps only the first time and the last. */
function withTimeSpan(row: Row): Row {
  const { times } = row;
  return times.length > 2 ? { ...row, times: [times[0], times[times.length - 1]] } : row;
}

class BySources extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const row = parseRow(line);
    // Task 2: with this key, no two rows ever meet. Which rows belong together?
    const key = `${row.destinations}\t${row.signature}`;
    context.write(key, formatRow(withTimeSpan(row)));
  }
}

class MergeReducer extends Reducer<Text, Text, Text, NullWritable> {
  reduce(key: Text, lines: Values<Text>, context: Context<Text, NullWritable>) {
    context.write(formatRow(withTimeSpan(mergeRows(lines))), null);
  }
}

export function mergeJob(conf: Configuration, input: string, output: string): Job {
  return textJob(conf, { name: "3 merge", mapper: BySources, reducer: MergeReducer, input, output });
}
