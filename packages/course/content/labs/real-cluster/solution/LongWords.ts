import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  IntSumReducer, IntWritable, Job, LongWritable, Mapper, Text, tokenize,
} from "hadoop";

class LongWordMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text,
      context: Context<Text, IntWritable>) {
    const minimum = context.getConfiguration().getInt("minimum", 0);
    for (const word of tokenize(line, " .,!")) {
      if (word.length >= minimum) context.write(word, 1);
    }
  }
}

export function main([input, output, length]: string[]): number {
  const conf = new Configuration();
  const hdfs = FileSystem.get(conf);
  conf.setInt("minimum", Number(length));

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

  let words = 0;
  for (const part of hdfs.globStatus(`${output}/part-*`)) {
    words += [...hdfs.readLines(part.getPath())].length;
  }
  console.log(`Long words: ${words}`);
  return 0;
}
