import {
  Configuration, Context, DoubleWritable, FileInputFormat,
  FileOutputFormat, FileSystem, Job, LongWritable, Mapper, Reducer,
  SequenceFileInputFormat, SequenceFileOutputFormat, struct, Text,
  tokenize, ValueOf, Values,
} from "hadoop";

const Use = struct({ document: Text, tf: DoubleWritable });
type Use = ValueOf<typeof Use>;

class WordMapper extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const document = context.getInputSplit().getPath().getName();
    for (const word of tokenize(line.toLowerCase(), " .,!")) {
      context.write(document, word);
    }
  }
}

class TfReducer extends Reducer<Text, Text, Text, Use> {
  reduce(document: Text, words: Values<Text>, context: Context<Text, Use>) {
    // TODO: write each different word, with { document, tf }.
  }
}

class ScoreReducer extends Reducer<Text, Use, Text, DoubleWritable> {
  reduce(word: Text, uses: Values<Use>,
      context: Context<Text, DoubleWritable>) {
    const documents = context.getConfiguration().getInt("documents", 1);
    // TODO: write `${word}@${document}` and the score, for each use.
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const hdfs = FileSystem.get(conf);
  const between = `${output}-tf`;
  hdfs.delete(between, true);
  hdfs.delete(output, true);
  conf.setInt("documents", hdfs.listStatus(input).length);

  const first = Job.getInstance<Text, Text>(conf, "term frequency");
  first.setMapperClass(WordMapper);
  first.setReducerClass(TfReducer);
  first.setMapOutputValueClass(Text);
  first.setOutputKeyClass(Text);
  first.setOutputValueClass(Use);
  first.setOutputFormatClass(SequenceFileOutputFormat);
  FileInputFormat.addInputPath(first, input);
  FileOutputFormat.setOutputPath(first, between);
  if (!first.waitForCompletion(true)) return 1;

  const second = Job.getInstance<Text, Use>(conf, "tf-idf");
  second.setInputFormatClass(SequenceFileInputFormat);
  second.setReducerClass(ScoreReducer);
  second.setMapOutputValueClass(Use);
  second.setOutputKeyClass(Text);
  second.setOutputValueClass(DoubleWritable);
  FileInputFormat.addInputPath(second, between);
  FileOutputFormat.setOutputPath(second, output);
  return second.waitForCompletion(true) ? 0 : 1;
}
