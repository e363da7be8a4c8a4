import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntSumReducer, IntWritable, Job, LongWritable, Mapper, Text, tokenize,
} from "hadoop";

class WordMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, IntWritable>) {
    for (const word of tokenize(line, ",")) {
      context.write(word, 1);
    }
  }
}

// The driver: it describes the job, and then runs it.
export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance(conf, "tiger");
  job.setNumReduceTasks(2);
  job.setMapperClass(WordMapper);
  // Hadoop's own copy of the sum reducer.
  job.setReducerClass(IntSumReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  // Clears the last run's result.
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
