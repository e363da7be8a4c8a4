import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** CountKeys INPUT OUTPUT int|long|big-long|float|double: reads each line as a key of that type and counts it. */
public class CountKeys {
  static Writable parse(String type, String text) {
    switch (type) {
      case "int": return new IntWritable(Integer.parseInt(text));
      case "long", "big-long": return new LongWritable(Long.parseLong(text));
      case "float": return new FloatWritable((float) Double.parseDouble(text));
      case "double": return new DoubleWritable(Double.parseDouble(text));
      default: throw new IllegalArgumentException(type);
    }
  }

  public static class Parse extends Mapper<LongWritable, Text, Writable, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(parse(context.getConfiguration().get("key.type"), line.toString()), new IntWritable(1));
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "count keys");
    job.getConfiguration().set("key.type", args[2]);
    job.setMapperClass(Parse.class);
    job.setReducerClass(WordCount.Sum.class);
    job.setOutputKeyClass(parse(args[2], "0").getClass());
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
