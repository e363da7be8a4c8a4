// Job 3: for each hot topic, the words that are in the most of its posts. It writes city, rank, topic, posts
// and related words.
import {
  arrayOf, Configuration, Context, FileInputFormat, FileOutputFormat, IntWritable, Job,
  LongWritable, Mapper, Reducer, struct, Text, ValueOf, Values,
} from "hadoop";
import { mostFrequent } from "../Ranking";
import { parsePost } from "./Segment";

const HotTopic = struct({ city: Text, rank: IntWritable, word: Text, posts: IntWritable });
type HotTopic = ValueOf<typeof HotTopic>;

class PostMapper extends Mapper<LongWritable, Text, HotTopic, Text[]> {
  /** By city, a tab and the word. Job 2's result is small, so every map gets a copy. */
  private hotTopics = new Map<string, HotTopic>();

  setup(context: Context<HotTopic, Text[]>) {
    for (const line of context.getCacheFile("topics").readLines()) {
      const [city, word, rank, posts] = line.split("\t");
      this.hotTopics.set(`${city}\t${word}`, { city, rank: Number(rank), word, posts: Number(posts) });
    }
  }

  map(offset: LongWritable, line: Text, context: Context<HotTopic, Text[]>) {
    const { city, titleWords, textWords } = parsePost(line);
    const words = [...new Set([...titleWords, ...textWords])];
    for (const word of titleWords) {
      const topic = this.hotTopics.get(`${city}\t${word}`);
      if (topic) context.write(topic, words);
    }
  }
}

class RelatedReducer extends Reducer<HotTopic, Text[], HotTopic, Text> {
  reduce(topic: HotTopic, posts: Values<Text[]>, context: Context<HotTopic, Text>) {
    const counts = new Map<string, number>();
    for (const words of posts) {
      for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    counts.delete(topic.word);
    const related = mostFrequent(counts, context.getConfiguration().getInt("related", 5));
    context.write(topic, related.map(([word]) => word).join(" "));
  }
}

export function relatedWordsJob(conf: Configuration, input: string, topics: string, output: string): Job {
  const job = Job.getInstance<HotTopic, Text[], HotTopic, Text>(conf, "3 related words");
  job.addCacheFile(`${topics}#topics`);
  job.setMapperClass(PostMapper);
  job.setReducerClass(RelatedReducer);
  job.setMapOutputKeyClass(HotTopic);
  job.setMapOutputValueClass(arrayOf(Text));
  job.setOutputKeyClass(HotTopic);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}
