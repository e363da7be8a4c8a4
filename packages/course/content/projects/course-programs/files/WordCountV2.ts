// Word count on Hadoop's older API, "hadoop/mapred", which many books and listings still use.
// It shows how a driver talks to its tasks (configuration, the distributed cache) and how they
// answer (counters, status).
//
//   -Dwordcount.case.sensitive=false   counts "Cloud" and "cloud" as one word
//   -skip FILE                         removes what the regular expressions in FILE match
import {
  Configured, IntWritable, LongWritable, Text, Tool, ToolRunner, tokenize,
} from "hadoop";
import {
  DistributedCache, FileInputFormat, FileOutputFormat, Iterator, JobClient,
  JobConf, Mapper, MapReduceBase, OutputCollector, Reducer, Reporter,
} from "hadoop/mapred";
import { checkAndDelete } from "./hdfs/CheckAndDelete";

class WordMapper extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
  private caseSensitive = true;
  private inputFile = "";
  private patternsToSkip: RegExp[] = [];
  private records = 0;

  /** Runs once in each task, before the first record. A task shares no variable with the driver. */
  configure(job: JobConf) {
    this.caseSensitive = job.getBoolean("wordcount.case.sensitive", true);
    this.inputFile = job.get("map.input.file", "");
    if (!job.getBoolean("wordcount.skip.patterns", false)) return;
    for (const file of DistributedCache.getLocalCacheFiles(job)) {
      for (const pattern of file.readLines()) this.patternsToSkip.push(new RegExp(pattern, "g"));
    }
  }

  map(offset: LongWritable, line: Text, output: OutputCollector<Text, IntWritable>, reporter: Reporter) {
    let text = this.caseSensitive ? line : line.toLowerCase();
    for (const pattern of this.patternsToSkip) text = text.replace(pattern, "");
    for (const word of tokenize(text)) {
      output.collect(word, 1);
      reporter.incrCounter("WordCountV2", "INPUT_WORDS", 1);
    }
    this.records++;
    if (this.records % 100 === 0) reporter.setStatus(`Read ${this.records} records of ${this.inputFile}`);
  }
}

class SumReducer extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(word: Text, counts: Iterator<IntWritable>, output: OutputCollector<Text, IntWritable>) {
    let sum = 0;
    while (counts.hasNext()) sum += counts.next();
    output.collect(word, sum);
  }
}

class WordCountV2 extends Configured implements Tool {
  run(args: string[]): number {
    const job = new JobConf<Text, IntWritable>(this.getConf());
    const paths: string[] = [];
    for (let i = 0; i < args.length; i++) {
      if (args[i] === "-skip" && i + 1 < args.length) {
        // The distributed cache gives every task its own copy of a small file.
        DistributedCache.addCacheFile(args[++i], job);
        job.setBoolean("wordcount.skip.patterns", true);
      } else {
        paths.push(args[i]);
      }
    }
    if (paths.length !== 2) {
      console.error("Usage: WordCountV2 [-Dwordcount.case.sensitive=false] INPUT OUTPUT [-skip FILE]");
      return 2;
    }
    const [input, output] = paths;

    job.setJobName("word count v2");
    job.setMapperClass(WordMapper);
    job.setCombinerClass(SumReducer);
    job.setReducerClass(SumReducer);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    FileInputFormat.setInputPaths(job, input);
    FileOutputFormat.setOutputPath(job, output);
    checkAndDelete(output, job);
    JobClient.runJob(job);
    return 0;
  }
}

export function main(args: string[]): number {
  return ToolRunner.run(new WordCountV2(), args);
}
