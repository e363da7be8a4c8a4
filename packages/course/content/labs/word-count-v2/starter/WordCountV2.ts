import {
  Configured, FileSystem, IntWritable, LongWritable, Text, Tool,
  ToolRunner, tokenize,
} from "hadoop";
import {
  DistributedCache, FileInputFormat, FileOutputFormat, Iterator,
  JobClient, JobConf, Mapper, MapReduceBase, OutputCollector, Reducer,
  Reporter,
} from "hadoop/mapred";

class WordMapper extends MapReduceBase
    implements Mapper<LongWritable, Text, Text, IntWritable> {
  private caseSensitive = true;
  private patterns: RegExp[] = [];
  private inputFile = "";
  private records = 0;

  // Runs once in each task, before the first record.
  configure(job: JobConf) {
    this.inputFile = job.get("map.input.file", "");
    // TODO: set this.caseSensitive, and fill this.patterns.
  }

  map(offset: LongWritable, line: Text,
      output: OutputCollector<Text, IntWritable>, reporter: Reporter) {
    let text = this.caseSensitive ? line : line.toLowerCase();
    for (const pattern of this.patterns) text = text.replace(pattern, "");
    for (const word of tokenize(text)) {
      output.collect(word, 1);
      reporter.incrCounter("WordCountV2", "INPUT_WORDS", 1);
    }
    this.records++;
    if (this.records % 100 === 0) {
      reporter.setStatus(`Read ${this.records} of ${this.inputFile}`);
    }
  }
}

class SumReducer extends MapReduceBase
    implements Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(word: Text, counts: Iterator<IntWritable>,
      output: OutputCollector<Text, IntWritable>) {
    let sum = 0;
    while (counts.hasNext()) sum += counts.next();
    output.collect(word, sum);
  }
}

class WordCountV2 extends Configured implements Tool {
  run([input, output, option, skipFile]: string[]): number {
    const job = new JobConf<Text, IntWritable>(this.getConf());
    if (option === "-skip") DistributedCache.addCacheFile(skipFile, job);
    job.setJobName("word count v2");
    job.setMapperClass(WordMapper);
    job.setCombinerClass(SumReducer);
    job.setReducerClass(SumReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    FileInputFormat.setInputPaths(job, input);
    FileOutputFormat.setOutputPath(job, output);
    FileSystem.get(job).delete(output, true);
    JobClient.runJob(job);
    return 0;
  }
}

export function main(args: string[]): number {
  return ToolRunner.run(new WordCountV2(), args);
}
