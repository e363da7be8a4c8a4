import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntSumReducer, IntWritable, Job, LongWritable, Mapper, Text,
} from "hadoop";

class BytesMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, IntWritable>) {
    // TODO: count and skip a bad line.
    const [page, bytes] = line.split(" ");
    context.write(page, Number(bytes));
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const hdfs = FileSystem.get(conf);
  const job = Job.getInstance(conf, "traffic");
  job.setMapperClass(BytesMapper);
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  hdfs.delete(output, true);
  if (!job.waitForCompletion(true)) return 1;

  for (const row of hdfs.readLines(`${output}/part-r-00000`)) {
    console.log(row);
  }
  const bad = job.getCounters().findCounter("Traffic", "BAD_LINES");
  console.log(`Bad lines: ${bad.getValue()}`);
  return 0;
}
