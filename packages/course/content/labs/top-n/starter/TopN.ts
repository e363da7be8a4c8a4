import {
  Configuration, Context, descending, FileInputFormat, FileOutputFormat,
  FileSystem, IntWritable, Job, LongWritable, Mapper, NullWritable,
  Reducer, struct, Text, ValueOf, Values,
} from "hadoop";

const Video = struct({ views: descending(IntWritable), name: Text });
type Video = ValueOf<typeof Video>;

class BestMapper
    extends Mapper<LongWritable, Text, Video, NullWritable> {
  private best: Video[] = [];

  map(offset: LongWritable, line: Text,
      context: Context<Video, NullWritable>) {
    const n = context.getConfiguration().getInt("top.n", 10);
    const [name, views] = line.split(",");
    const video = { views: Number(views), name };
    // TODO: keep the best n in this.best.
  }

  cleanup(context: Context<Video, NullWritable>) {
    // TODO: write them.
  }
}

class BestReducer
    extends Reducer<Video, NullWritable, Text, IntWritable> {
  reduce(video: Video, nothing: Values<NullWritable>,
      context: Context<Text, IntWritable>) {
    // TODO: write only the first n.
    context.write(video.name, video.views);
  }
}

export function main([input, output]: string[]): number {
  const conf = new Configuration();
  const job = Job.getInstance<Video, NullWritable>(conf, "top n");
  job.setMapperClass(BestMapper);
  job.setReducerClass(BestReducer);
  job.setNumReduceTasks(1);
  job.setMapOutputKeyClass(Video);
  job.setMapOutputValueClass(NullWritable);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  FileSystem.get(conf).delete(output, true);
  return job.waitForCompletion(true) ? 0 : 1;
}
