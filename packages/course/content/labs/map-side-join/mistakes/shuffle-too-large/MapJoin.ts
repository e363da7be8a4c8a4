import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  Job, LongWritable, Mapper, Text,
} from "hadoop";

class JoinMapper extends Mapper<LongWritable, Text, Text, Text> {
  private cities = new Map<string, string>();

  setup(context: Context<Text, Text>) {
    for (const line of context.getCacheFile("customers.csv").readLines()) {
      const [customer, city] = line.split(",");
      this.cities.set(customer, city);
    }
  }

  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const [order, customer, amount] = line.split(",");
    const city = this.cities.get(customer);
    if (city !== undefined) context.write(order, `${city}\t${amount}`);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, Text>(conf, "map-side join");
  job.addCacheFile(`${input}/customers.csv`);
  job.setMapperClass(JoinMapper);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, `${input}/orders.csv`);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
