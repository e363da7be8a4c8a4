import static org.apache.hadoop.mapreduce.TaskCounter.*;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** CountsSoFar INPUT OUTPUT: each stage writes what Hadoop's own counters say at that moment. */
public class CountsSoFar {
  static final TaskCounter[] OF_MAP = {MAP_INPUT_RECORDS, MAP_OUTPUT_RECORDS, MAP_OUTPUT_BYTES};
  static final TaskCounter[] OF_COMBINE = {COMBINE_INPUT_RECORDS, COMBINE_OUTPUT_RECORDS};
  static final TaskCounter[] OF_REDUCE = {REDUCE_INPUT_GROUPS, REDUCE_INPUT_RECORDS, REDUCE_OUTPUT_RECORDS};

  static Text counts(TaskAttemptContext context, TaskCounter[] names) {
    StringJoiner all = new StringJoiner("/");
    for (TaskCounter name : names) all.add(Long.toString(context.getCounter(name).getValue()));
    return new Text(all.toString());
  }

  public static class Words extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.write(new Text("map setup"), counts(context, OF_MAP));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      StringTokenizer words = new StringTokenizer(line.toString());
      while (words.hasMoreTokens()) context.write(new Text(words.nextToken()), counts(context, OF_MAP));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("map cleanup"), counts(context, OF_MAP));
    }
  }

  public static class Stamp extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text word, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<String> all = new ArrayList<>();
      for (Text value : values) all.add(value.toString());
      Collections.sort(all);
      for (int copy = 0; copy < 3; copy++) {
        context.write(word, new Text(String.join(",", all) + " " + counts(context, OF_COMBINE)));
      }
    }
  }

  public static class FirstTwo extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.write(new Text("reduce setup"), counts(context, OF_REDUCE));
    }

    @Override
    protected void reduce(Text word, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(word, counts(context, OF_REDUCE));
      Iterator<Text> rest = values.iterator();
      for (int read = 0; read < 2; read++) context.write(rest.next(), counts(context, OF_REDUCE));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("reduce cleanup"), counts(context, OF_REDUCE));
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "counts so far");
    job.setMapperClass(Words.class);
    job.setCombinerClass(Stamp.class);
    job.setReducerClass(FirstTwo.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
