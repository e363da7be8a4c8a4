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
    this.best.push(video);
    this.best.sort(Video.compare);
    if (this.best.length > n) this.best.pop();
  }

  cleanup(context: Context<Video, NullWritable>) {
    for (const video of this.best) context.write(video, null);
  }
}

class BestReducer
    extends Reducer<Video, NullWritable, Text, IntWritable> {
  private written = 0;

  reduce(video: Video, nothing: Values<NullWritable>,
      context: Context<Text, IntWritable>) {
    const n = context.getConfiguration().getInt("top.n", 10);
    if (this.written++ >= n) return;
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
