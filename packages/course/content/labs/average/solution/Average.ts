import {
  Configuration, Context, DoubleWritable, FileInputFormat,
  FileOutputFormat, FileSystem, IntWritable, Job, LongWritable, Mapper,
  Reducer, struct, Text, ValueOf, Values,
} from "hadoop";

const Total = struct({ sum: DoubleWritable, count: IntWritable });
type Total = ValueOf<typeof Total>;

function addUp(totals: Values<Total>): Total {
  const all = { sum: 0, count: 0 };
  for (const { sum, count } of totals) {
    all.sum += sum;
    all.count += count;
  }
  return all;
}

class ReadingMapper extends Mapper<LongWritable, Text, Text, Total> {
  map(offset: LongWritable, line: Text, context: Context<Text, Total>) {
    const [station, , celsius] = line.split(",");
    context.write(station, { sum: Number(celsius), count: 1 });
  }
}

class TotalCombiner extends Reducer<Text, Total, Text, Total> {
  reduce(station: Text, totals: Values<Total>,
      context: Context<Text, Total>) {
    context.write(station, addUp(totals));
  }
}

class AverageReducer
    extends Reducer<Text, Total, Text, DoubleWritable> {
  reduce(station: Text, totals: Values<Total>,
      context: Context<Text, DoubleWritable>) {
    const { sum, count } = addUp(totals);
    context.write(station, sum / count);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance(conf, "average");
  job.setMapperClass(ReadingMapper);
  job.setCombinerClass(TotalCombiner);
  job.setReducerClass(AverageReducer);
  job.setMapOutputValueClass(Total);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
