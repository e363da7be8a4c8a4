import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntWritable, Job, LongWritable, Mapper, Reducer, Text, Values,
} from "hadoop";

// A line is a visitor and a page: "user7 /home".
class HitMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, IntWritable>) {
    context.write(line.split(" ")[1], 1);
  }
}

class HitReducer
    extends Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(page: Text, hits: Values<IntWritable>,
      context: Context<Text, IntWritable>) {
    let total = 0;
    for (const hit of hits) total++;
    context.write(page, total);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, IntWritable>(conf, "page hits");
  job.setMapperClass(HitMapper);
  job.setCombinerClass(HitReducer);
  job.setReducerClass(HitReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
