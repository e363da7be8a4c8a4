import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntSumReducer, IntWritable, Job, LongWritable, Mapper, Text, tokenize,
} from "hadoop";

let minimum = 0;

class LongWordMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, IntWritable>) {
    for (const word of tokenize(line, " .,!")) {
      if (word.length >= minimum) context.write(word, 1);
    }
  }
}

export function main([input, output, length]: string[]): number {
  const conf = new Configuration();
  const hdfs = FileSystem.get(conf);
  minimum = Number(length);

  const job = Job.getInstance(conf, "long words");
  job.setMapperClass(LongWordMapper);
  job.setReducerClass(IntSumReducer);
  job.setNumReduceTasks(3);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  hdfs.delete(output, true);
  if (!job.waitForCompletion(true)) return 1;

  const words = [...hdfs.readLines(`${output}/part-r-00000`)].length;
  console.log(`Long words: ${words}`);
  return 0;
}
