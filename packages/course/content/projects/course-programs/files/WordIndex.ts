// An inverted index, as a search engine keeps: for each word, every file and line in which it occurs.
import {
  Configuration, Context, FileInputFormat, FileOutputFormat, Job,
  LongWritable, Mapper, Reducer, Text, tokenize, Values,
} from "hadoop";
import { checkAndDelete } from "./hdfs/CheckAndDelete";

class OccurrenceMapper extends Mapper<LongWritable, Text, Text, Text> {
  private fileName = "";

  /** A map task reads one split, a piece of one file, so the name is the same for all of its lines. */
  setup(context: Context<Text, Text>) {
    this.fileName = context.getInputSplit().getPath().getName();
  }

  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const place = `${this.fileName}:${line}`.trim();
    for (const word of tokenize(line.toLowerCase())) context.write(word, place);
  }
}

/** Joining lists that are already joined gives the same list, so this is a safe combiner too. */
class JoinReducer extends Reducer<Text, Text, Text, Text> {
  reduce(word: Text, places: Values<Text>, context: Context<Text, Text>) {
    context.write(word, [...places].join(" | "));
  }
}

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: WordIndex INPUT OUTPUT");
    return 2;
  }
  const [input, output] = args;
  const conf = new Configuration();
  checkAndDelete(output, conf);

  const job = Job.getInstance<Text, Text>(conf, "word index");
  job.setMapperClass(OccurrenceMapper);
  job.setCombinerClass(JoinReducer);
  job.setReducerClass(JoinReducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(true) ? 0 : 1;
}
