// OlderWordCount INPUT OUTPUT: a word count with a combiner, on the mapred API.
import { IntWritable, LongWritable, Text, tokenize } from "hadoop";
import {
  FileInputFormat,
  FileOutputFormat,
  Iterator,
  JobClient,
  JobConf,
  Mapper,
  MapReduceBase,
  OutputCollector,
  Reducer,
} from "hadoop/mapred";

class Words extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
  map(offset: LongWritable, line: Text, output: OutputCollector<Text, IntWritable>) {
    for (const word of tokenize(line)) output.collect(word, 1);
  }
}

class Sum extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(word: Text, counts: Iterator<IntWritable>, output: OutputCollector<Text, IntWritable>) {
    let total = 0;
    while (counts.hasNext()) total += counts.next();
    output.collect(word, total);
  }
}

export function main([input, output]: string[]): void {
  const job = new JobConf<Text, IntWritable>();
  job.setMapperClass(Words);
  job.setCombinerClass(Sum);
  job.setReducerClass(Sum);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.setInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  JobClient.runJob(job);
}
