// Job 2: the words that are in the most titles of each city. It writes city, topic, rank and posts.
import {
  Configuration, Context, FileInputFormat, FileOutputFormat, IntSumReducer, IntWritable, Job,
  LongWritable, Mapper, Reducer, struct, Text, ValueOf, Values,
} from "hadoop";
import { Counted, mostFrequent } from "../Ranking";
import { parsePost } from "./Segment";

const Topic = struct({ city: Text, word: Text });
type Topic = ValueOf<typeof Topic>;

class TitleMapper extends Mapper<LongWritable, Text, Topic, IntWritable> {
  map(offset: LongWritable, line: Text, context: Context<Topic, IntWritable>) {
    const { city, titleWords } = parsePost(line);
    for (const word of titleWords) context.write({ city, word }, 1);
  }
}

/** Keys come sorted by city, so only one city's best words are held at a time. */
class HottestReducer extends Reducer<Topic, IntWritable, Topic, Text> {
  private city = "";
  private hottest: Counted[] = [];
  private size = 0;

  setup(context: Context<Topic, Text>) {
    this.size = context.getConfiguration().getInt("topics", 30);
  }

  reduce({ city, word }: Topic, counts: Values<IntWritable>, context: Context<Topic, Text>) {
    if (city !== this.city) this.writeCity(context);
    this.city = city;
    let posts = 0;
    for (const count of counts) posts += count;
    this.hottest = mostFrequent([...this.hottest, [word, posts]], this.size);
  }

  cleanup(context: Context<Topic, Text>) {
    this.writeCity(context);
  }

  private writeCity(context: Context<Topic, Text>) {
    for (const [index, [word, posts]] of this.hottest.entries())
      context.write({ city: this.city, word }, `${index + 1}\t${posts}`);
    this.hottest = [];
  }
}

export function hotTopicsJob(conf: Configuration, input: string, output: string): Job {
  const job = Job.getInstance<Topic, IntWritable, Topic, Text>(conf, "2 hot topics");
  job.setMapperClass(TitleMapper);
  job.setCombinerClass(IntSumReducer);
  job.setReducerClass(HottestReducer);
  // One reducer sees all of a city's words, and writes the one file that job 3 caches.
  job.setNumReduceTasks(1);
  job.setMapOutputKeyClass(Topic);
  job.setMapOutputValueClass(IntWritable);
  job.setOutputKeyClass(Topic);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job;
}
