import * as hadoop from "@howdah/hadoop";

/** Imports every name, and goes on the source's first line so that line numbers stay readable. */
export const IMPORTS = `import { ${Object.keys(hadoop).join(", ")} } from "hadoop";`;

export const NOT_UBER = "-Dmapreduce.job.ubertask.enable=false";

/** A program that is only a driver. */
export function driver(body: string, top = "") {
  return `${IMPORTS} ${top} export function main(args) { const hdfs = FileSystem.get(new Configuration()); ${body}\n}`;
}

/** A word count of `input` to `output`, with any part replaced. `map` is on line 2 and `reduce` on line 3. */
export function job({
  top = "",
  map = "for (const word of tokenize(line)) context.write(word, 1);",
  reduce = "let sum = 0; for (const value of values) sum += value; context.write(key, sum);",
  setUp = "",
  after = "",
} = {}) {
  return `${IMPORTS} ${top}
    class TheMapper extends Mapper { map(offset, line, context) { ${map} } }
    class TheReducer extends Reducer { reduce(key, values, context) { ${reduce} } }
    export function main(args) {
      const job = new Job(new Configuration(), "test");
      job.setMapperClass(TheMapper);
      job.setReducerClass(TheReducer);
      job.setOutputKeyClass(Text);
      job.setOutputValueClass(IntWritable);
      FileInputFormat.addInputPath(job, "input");
      FileOutputFormat.setOutputPath(job, "output");
      ${setUp}
      const succeeded = job.waitForCompletion(true);
      ${after}
      return succeeded ? 0 : 1;
    }`;
}
