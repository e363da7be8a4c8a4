import {
  Context,
  DoubleWritable,
  FileOutputFormat,
  IntWritable,
  KeyValueTextInputFormat,
  LongWritable,
  Mapper,
  MultipleInputs,
  Reducer,
  Text,
  TextInputFormat,
  Values,
} from "hadoop";
import { newJob } from "./shared";

class Students extends Mapper<LongWritable, Text, IntWritable, Text> {
  map(offset: LongWritable, line: Text, context: Context<IntWritable, Text>) {
    const [id, name] = line.split(",");
    context.write(Number(id), `N${name}`);
  }
}

class Scores extends Mapper<Text, Text, IntWritable, Text> {
  map(id: Text, score: Text, context: Context<IntWritable, Text>) {
    context.write(Number(id), `S${score}`);
  }
}

class Mean extends Reducer<IntWritable, Text, Text, DoubleWritable> {
  reduce(id: IntWritable, rows: Values<Text>, context: Context<Text, DoubleWritable>) {
    let name: string | undefined;
    let total = 0;
    let count = 0;
    for (const row of rows) {
      if (row.startsWith("N")) {
        name = row.slice(1);
      } else {
        total += Number(row.slice(1));
        count++;
      }
    }
    if (name === undefined) context.getCounter("Join", "SCORES_WITHOUT_STUDENT").increment(count);
    else if (count === 0) context.getCounter("Join", "STUDENTS_WITHOUT_SCORE").increment(1);
    else context.write(name, total / count);
  }
}

export function main([students, scores, output]: string[]): number {
  const job = newJob("reduce-side join", Text, DoubleWritable);
  MultipleInputs.addInputPath(job, students, TextInputFormat, Students);
  MultipleInputs.addInputPath(job, scores, KeyValueTextInputFormat, Scores);
  job.setReducerClass(Mean);
  job.setMapOutputKeyClass(IntWritable);
  job.setMapOutputValueClass(Text);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
