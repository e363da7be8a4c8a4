import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntWritable, Job, LongWritable, Mapper, Reducer, Text, tokenize,
  Values,
} from "hadoop";

class TokenizerMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, IntWritable>) {
    for (const word of tokenize(line)) context.write(word, 1);
  }
}

class SumReducer
    extends Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(word: Text, counts: Values<IntWritable>,
      context: Context<Text, IntWritable>) {
    let sum = 0;
    for (const count of counts) sum += count;
    context.write(word, sum);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, IntWritable>(conf, "word count");
  job.setMapperClass(TokenizerMapper);
  job.setCombinerClass(SumReducer);
  job.setReducerClass(SumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
