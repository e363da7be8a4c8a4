export const IMPORTS = `import {
  Configuration, DoubleWritable, FileInputFormat, FileOutputFormat, FileSystem, FloatWritable, IntWritable, Job,
  LongWritable, BigLongWritable, Mapper, NullWritable, Partitioner, Reducer, Text, WritableComparator,
  descending, struct, tokenize,
} from "hadoop";`;

/** Readings of three cities, in no order. */
export const READINGS = [
  "Taipei,30",
  "Tainan,9",
  "Taipei,21",
  "Hualien,100",
  "Taipei,12",
  "Tainan,33",
  "Taipei,25",
  "Tainan,10",
]
  .map((line) => `${line}\n`)
  .join("");

export const SUM = "let sum = 0; for (const value of values) sum += value; context.write(key, sum);";
export const AVERAGE =
  "let sum = 0, count = 0; for (const value of values) { sum += value; count++; } context.write(key, sum / count);";

export interface Parts {
  /** Before the classes. */
  top?: string;
  /** More members of the mapper and of the reducer. */
  mapper?: string;
  reducer?: string;
  /** The bodies of the two methods. */
  map?: string;
  reduce?: string;
  valuesType?: string;
  /** In the driver: before the Job is made, before it runs, and after. */
  before?: string;
  job?: string;
  after?: string;
}

/** A correct program that adds up each city's readings, with some of its parts replaced. */
export function program(parts: Parts = {}) {
  return `${IMPORTS}
${parts.top ?? ""}
class Readings extends Mapper {
  ${parts.mapper ?? ""}
  map(offset: LongWritable, line: Text, context) {
    const [city, degrees] = line.split(",");
    ${parts.map ?? "context.write(city, Number(degrees));"}
  }
}
class Totals extends Reducer {
  ${parts.reducer ?? ""}
  reduce(key, values: Iterable<${parts.valuesType ?? "number"}>, context) {
    ${parts.reduce ?? SUM}
  }
}
export function main([input = "input", output = "output"]) {
  const conf = new Configuration();
  ${parts.before ?? ""}
  const job = new Job(conf);
  job.setMapperClass(Readings);
  job.setReducerClass(Totals);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  ${parts.job ?? ""}
  if (!job.waitForCompletion(false)) return 1;
  ${parts.after ?? ""}
}
`;
}
