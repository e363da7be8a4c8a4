// CustomerTotals INPUT OUTPUT: joins customers.csv with orders.csv, and sums each customer's orders.
import {
  Configuration,
  Context,
  FileOutputFormat,
  IntWritable,
  Job,
  LongWritable,
  Mapper,
  MultipleInputs,
  Reducer,
  struct,
  Text,
  TextInputFormat,
  ValueOf,
  Values,
} from "hadoop";

/** A customer has a name, and an order has none. */
const Row = struct({ name: Text, cents: IntWritable });
type Row = ValueOf<typeof Row>;

class Customers extends Mapper<LongWritable, Text, IntWritable, Row> {
  map(offset: LongWritable, line: Text, context: Context<IntWritable, Row>) {
    const fields = line.split(",");
    context.write(Number(fields[0]), { name: fields[1], cents: 0 });
  }
}

class Orders extends Mapper<LongWritable, Text, IntWritable, Row> {
  map(offset: LongWritable, line: Text, context: Context<IntWritable, Row>) {
    const fields = line.split(",");
    context.write(Number(fields[1]), { name: "", cents: Number(fields[2]) });
  }
}

class Join extends Reducer<IntWritable, Row, Text, LongWritable> {
  reduce(customer: IntWritable, rows: Values<Row>, context: Context<Text, LongWritable>) {
    let name = "";
    let cents = 0;
    for (const row of rows) {
      if (row.name !== "") name = row.name;
      cents += row.cents;
    }
    context.write(name, cents);
  }
}

export function main([input, output]: string[]): number {
  const job = Job.getInstance<IntWritable, Row>(new Configuration(), "customer totals");
  MultipleInputs.addInputPath(job, `${input}/customers.csv`, TextInputFormat, Customers);
  MultipleInputs.addInputPath(job, `${input}/orders.csv`, TextInputFormat, Orders);
  job.setReducerClass(Join);
  job.setMapOutputKeyClass(IntWritable);
  job.setMapOutputValueClass(Row);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(LongWritable);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
