import {
  Configuration, Context, FileInputFormat, FileOutputFormat, IntWritable,
  Job, LongWritable, Mapper, Reducer, Text, tokenize, Values,
} from "hadoop";

/** Turns a line into one (word, 1) record for each of its words. */
export class TokenizerMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(key: LongWritable, line: Text, context: Context<Text, IntWritable>) {
    for (const word of tokenize(line)) context.write(word, 1);
  }
}

/** Hadoop brings all the counts of a word together; this adds them up. */
export class SumReducer
    extends Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(word: Text, counts: Values<IntWritable>,
      context: Context<Text, IntWritable>) {
    let sum = 0;
    for (const count of counts) sum += count;
    context.write(word, sum);
  }
}

/** The driver describes the job, submits it and waits for it. */
export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: WordCount INPUT OUTPUT");
    return 2;
  }
  const conf = new Configuration();
  const job = Job.getInstance<Text, IntWritable>(conf, "word count");
  job.setMapperClass(TokenizerMapper);
  // A combiner adds up each map's counts early, so that less is shuffled.
  job.setCombinerClass(SumReducer);
  job.setReducerClass(SumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPaths(job, args[0]);
  // Hadoop never overwrites a result: this folder must not exist yet.
  FileOutputFormat.setOutputPath(job, args[1]);
  return job.waitForCompletion(true) ? 0 : 1;
}
