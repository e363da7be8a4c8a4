import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  Job, LongWritable, Mapper, Text,
} from "hadoop";

class JoinMapper extends Mapper<LongWritable, Text, Text, Text> {
  private cities = new Map<string, string>();

  setup(context: Context<Text, Text>) {
    // TODO: fill this.cities from the cached file.
  }

  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const [order, customer, amount] = line.split(",");
    // TODO: write the order and `${city}\t${amount}`.
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, Text>(conf, "map-side join");
  // TODO: cache `${input}/customers.csv`, and use no reducers.
  job.setMapperClass(JoinMapper);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, `${input}/orders.csv`);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
