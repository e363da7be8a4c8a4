import {
  Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem,
  Job, LongWritable, Mapper, Reducer, Text, tokenize, Values,
} from "hadoop";
import { OutputCollector, Reporter } from "hadoop/mapred";

class PlaceMapper extends Mapper<LongWritable, Text, Text, Text> {
  private fileName = "?";

  setup(context: Context<Text, Text>) {
    this.fileName = context.getInputSplit().getPath().getName();
  }

  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    for (const word of tokenize(line.toLowerCase())) {
      context.write(word, `${this.fileName}:${line}`);
    }
  }
}

class JoinReducer extends Reducer<Text, Text, Text, Text> {
  reduce(word: Text, places: Values<Text>,
      output: OutputCollector<Text, Text>, reporter: Reporter) {
    output.collect(word, [...places].join(" | "));
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Text, Text>(conf, "word index");
  job.setMapperClass(PlaceMapper);
  job.setReducerClass(JoinReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
