import { Context, LongWritable, Mapper, Reducer, TaskCounter, Text, tokenize, Values } from "hadoop";
import { newJob, runOn } from "./shared";

type Out = Context<Text, Text>;

function counts(context: Out, names: string[]): string {
  return names.map((name) => context.getCounter(name).getValue()).join("/");
}

const OF_MAP = [TaskCounter.MAP_INPUT_RECORDS, TaskCounter.MAP_OUTPUT_RECORDS, TaskCounter.MAP_OUTPUT_BYTES];
const OF_COMBINE = [TaskCounter.COMBINE_INPUT_RECORDS, TaskCounter.COMBINE_OUTPUT_RECORDS];
const OF_REDUCE = [
  TaskCounter.REDUCE_INPUT_GROUPS,
  TaskCounter.REDUCE_INPUT_RECORDS,
  TaskCounter.REDUCE_OUTPUT_RECORDS,
];

class Words extends Mapper<LongWritable, Text, Text, Text> {
  setup(context: Out) {
    context.write("map setup", counts(context, OF_MAP));
  }

  map(offset: LongWritable, line: Text, context: Out) {
    for (const word of tokenize(line)) context.write(word, counts(context, OF_MAP));
  }

  cleanup(context: Out) {
    context.write("map cleanup", counts(context, OF_MAP));
  }
}

class Stamp extends Reducer<Text, Text, Text, Text> {
  reduce(word: Text, values: Values<Text>, context: Out) {
    const all = [...values].sort().join(",");
    for (let copy = 0; copy < 3; copy++) context.write(word, `${all} ${counts(context, OF_COMBINE)}`);
  }
}

class FirstTwo extends Reducer<Text, Text, Text, Text> {
  setup(context: Out) {
    context.write("reduce setup", counts(context, OF_REDUCE));
  }

  reduce(word: Text, values: Values<Text>, context: Out) {
    context.write(word, counts(context, OF_REDUCE));
    for (let read = 0; read < 2; read++) context.write(values.next(), counts(context, OF_REDUCE));
  }

  cleanup(context: Out) {
    context.write("reduce cleanup", counts(context, OF_REDUCE));
  }
}

export function main(args: string[]): number {
  const job = newJob("counts so far", Text, Text);
  job.setMapperClass(Words);
  job.setCombinerClass(Stamp);
  job.setReducerClass(FirstTwo);
  return runOn(job, args);
}
