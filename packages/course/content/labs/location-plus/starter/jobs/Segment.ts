// Job 1: a post becomes its city, its title's keywords and its text's keywords. Cutting Chinese into words
// is the slowest step, so it is done once, and both later jobs read the result.
import {
  Configuration, Context, FileInputFormat, FileOutputFormat, Job,
  LongWritable, Mapper, MultipleOutputs, Text, tokenize,
} from "hadoop";
import { keywords, normalised } from "../Keywords";

export enum PostCounter {
  POSTS = "POSTS",
  UNREADABLE_LINES = "UNREADABLE_LINES",
}

export interface Post {
  city: string;
  titleWords: string[];
  textWords: string[];
}

/** Reads a line that this job wrote. */
export function parsePost(line: string): Post {
  const [city, title, text] = line.split("\t");
  return { city, titleWords: tokenize(title), textWords: tokenize(text) };
}

class SegmentMapper extends Mapper<LongWritable, Text, Text, Text> {
  private outputs!: MultipleOutputs<Text, Text>;

  setup(context: Context<Text, Text>) {
    this.outputs = new MultipleOutputs(context);
  }

  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    if (line.trim() === "") return;
    const [name, title, ...text] = line.split("\t");
    const city = normalised(name).trim();
    if (city === "" || title === undefined) {
      context.getCounter(PostCounter.UNREADABLE_LINES).increment(1);
      this.outputs.write(`${context.getInputSplit().getPath().getName()}@${offset}`, line, "unreadable");
      return;
    }
    // A city's own name would be its hottest topic, and tell nothing.
    const wordsOf = (part: string) => keywords(part).filter((word) => word !== city).join(" ");
    context.getCounter(PostCounter.POSTS).increment(1);
    context.write(city, `${wordsOf(title)}\t${wordsOf(text.join(" "))}`);
  }

  cleanup() {
    this.outputs.close();
  }
}

export function segmentJob(conf: Configuration, input: string, output: string): Job {
  const job = Job.getInstance<Text, Text>(conf, "1 segment");
  job.setMapperClass(SegmentMapper);
  job.setNumReduceTasks(0);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}
