// Job 1: Snort's text becomes one row for each alert. It needs no reducer.
import {
  Configuration, Context, FileInputFormat, FileOutputFormat, Job,
  LongWritable, Mapper, MultipleOutputs, NullWritable, Text,
} from "hadoop";
import { formatRow } from "../Row";
import { continuesAlert, parseAlert, startsFullAlert } from "../snort/Alert";

export enum LogCounter {
  ALERTS = "ALERTS",
  UNREADABLE_LINES = "UNREADABLE_LINES",
}

type Out = Context<Text, NullWritable>;

class RegulateMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
  /** The lines of the alert that is being read. */
  private lines: string[] = [];
  private lineNumber = 0;
  private outputs!: MultipleOutputs<Text, NullWritable>;

  setup(context: Out) {
    this.outputs = new MultipleOutputs(context);
  }

  map(offset: LongWritable, text: Text, context: Out) {
    const line = text.trim();
    if (!continuesAlert(this.lines, line)) this.finishAlert(context);
    this.lineNumber++;
    if (line === "") return;
    this.lines.push(line);
    if (!startsFullAlert(this.lines[0])) this.finishAlert(context);
  }

  cleanup(context: Out) {
    this.finishAlert(context);
    this.outputs.close();
  }

  private finishAlert(context: Out) {
    const lines = this.lines;
    if (lines.length === 0) return;
    this.lines = [];
    const row = parseAlert(lines);
    if (row) {
      context.write(formatRow(row), null);
      context.getCounter(LogCounter.ALERTS).increment(1);
      return;
    }
    // Nothing is dropped in silence: each line is counted, and kept with its place.
    context.getCounter(LogCounter.UNREADABLE_LINES).increment(lines.length);
    const file = context.getInputSplit().getPath().getName();
    const first = this.lineNumber - lines.length + 1;
    for (const [index, line] of lines.entries())
      this.outputs.write(`${file}:${first + index}\t${line}`, null, "unreadable");
  }
}

export function regulateJob(conf: Configuration, input: string, output: string): Job {
  const job = Job.getInstance<Text, NullWritable>(conf, "1 regulate");
  // A split could end in the middle of an alert, so each file is read whole by one map.
  job.getConfiguration().setLong("mapreduce.input.fileinputformat.split.minsize", Number.MAX_SAFE_INTEGER);
  job.setMapperClass(RegulateMapper);
  job.setNumReduceTasks(0);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(NullWritable);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}
