import {
  Configuration, Context, FileOutputFormat, FileSystem, IntWritable,
  Job, LongWritable, Mapper, MultipleInputs, Reducer, struct, Text,
  TextInputFormat, ValueOf, Values,
} from "hadoop";

// `name` is a city or an order, as the tag says.
const Row = struct({ tag: Text, name: Text, amount: IntWritable });
type Row = ValueOf<typeof Row>;

class CustomerMapper extends Mapper<LongWritable, Text, Text, Row> {
  map(offset: LongWritable, line: Text, context: Context<Text, Row>) {
    const [customer, city] = line.split(",");
    context.write(customer, { tag: "city", name: city, amount: 0 });
  }
}

class OrderMapper extends Mapper<LongWritable, Text, Text, Row> {
  map(offset: LongWritable, line: Text, context: Context<Text, Row>) {
    // TODO
  }
}

class JoinReducer extends Reducer<Text, Row, Text, Text> {
  reduce(customer: Text, rows: Values<Row>, context: Context<Text, Text>) {
    // TODO: for each order, write its name and `${city}\t${amount}`.
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, Row>(conf, "reduce-side join");
  MultipleInputs.addInputPath(
    job, `${input}/customers.csv`, TextInputFormat, CustomerMapper);
  MultipleInputs.addInputPath(
    job, `${input}/orders.csv`, TextInputFormat, OrderMapper);
  job.setReducerClass(JoinReducer);
  job.setMapOutputValueClass(Row);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
