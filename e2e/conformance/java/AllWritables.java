import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * AllWritables INPUT OUTPUT [sequence]: one job for each input file, whose name is a Shape and whose lines
 * are values of it. Each value is shuffled as both key and value. With "sequence" the records go to a
 * SequenceFile as they are; otherwise each is printed with its hash.
 */
@SuppressWarnings("rawtypes")
public class AllWritables {
  public static class Parse extends Mapper<LongWritable, Text, Writable, Writable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      WritableComparable value = Shape.current.parse(new StringTokenizer(line.toString()));
      context.write(value, value);
    }
  }

  public static class Describe extends Reducer<Writable, Writable, Writable, Text> {
    @Override
    protected void reduce(Writable key, Iterable<Writable> values, Context context)
        throws IOException, InterruptedException {
      StringBuilder text = new StringBuilder("#" + key.hashCode());
      for (Writable value : values) text.append(" <").append(value).append(">");
      context.write(key, new Text(text.toString()));
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    for (FileStatus file : FileSystem.get(conf).globStatus(new Path(args[0], "*"))) {
      String name = file.getPath().getName();
      Shape.current = new Shape(new StringTokenizer(name, "-"));
      Class<?> type = Shape.current.blank().getClass();
      Job job = Job.getInstance(conf, name);
      job.setMapperClass(Parse.class);
      job.setOutputKeyClass(type);
      job.setOutputValueClass(type);
      if (args.length > 2) {
        job.setOutputFormatClass(SequenceFileOutputFormat.class);
      } else {
        job.setReducerClass(Describe.class);
        job.setMapOutputValueClass(type);
        job.setOutputValueClass(Text.class);
      }
      FileInputFormat.addInputPath(job, file.getPath());
      FileOutputFormat.setOutputPath(job, new Path(args[1], name));
      if (!job.waitForCompletion(true)) System.exit(1);
      System.out.println(name + " " + job.getCounters().findCounter(TaskCounter.MAP_OUTPUT_BYTES).getValue());
    }
  }
}
