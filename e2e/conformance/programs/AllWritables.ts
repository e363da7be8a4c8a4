import {
  Configuration,
  Context,
  FileSystem,
  LongWritable,
  Mapper,
  Reducer,
  SequenceFileOutputFormat,
  TaskCounter,
  Text,
  tokenize,
  Values,
} from "hadoop";
import { readShape } from "./shapes";
import { newJob, runOn } from "./shared";

const shapeOf = (conf: Configuration) => readShape(conf.get("mapreduce.job.name", "").split("-"));

class Parse extends Mapper<LongWritable, Text, unknown, unknown> {
  map(offset: LongWritable, line: Text, context: Context<unknown, unknown>) {
    const value = shapeOf(context.getConfiguration()).parse(tokenize(line));
    context.write(value, value);
  }
}

class Describe extends Reducer<unknown, unknown, unknown, Text> {
  reduce(key: unknown, values: Values<unknown>, context: Context<unknown, Text>) {
    const { type } = shapeOf(context.getConfiguration());
    context.write(
      key,
      `#${type.hashCode(key)}${[...values].map((value) => ` <${type.format(value)}>`).join("")}`,
    );
  }
}

export function main([input, output, sequence]: string[]): number {
  for (const file of FileSystem.get(new Configuration()).globStatus(`${input}/*`)) {
    const name = file.getPath().getName();
    const { type } = readShape(name.split("-"));
    const job = newJob(name, type, type);
    job.setMapperClass(Parse);
    if (sequence) {
      job.setOutputFormatClass(SequenceFileOutputFormat);
    } else {
      job.setReducerClass(Describe);
      job.setMapOutputValueClass(type);
      job.setOutputValueClass(Text);
    }
    if (runOn(job, [`${input}/${name}`, `${output}/${name}`]) !== 0) return 1;
    console.log(`${name} ${job.getCounters().findCounter(TaskCounter.MAP_OUTPUT_BYTES).getValue()}`);
  }
  return 0;
}
