import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class HelloHadoop {
  public static class HelloMapper
      extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(offset, line);
    }
  }

  public static class HelloReducer
      extends Reducer<LongWritable, Text, LongWritable, Text> {
    @Override
    public void reduce(LongWritable offset, Iterable<Text> lines,
        Context context) throws IOException, InterruptedException {
      Text last = new Text();
      for (Text line : lines) last.set(line);
      context.write(offset, last);
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "hello");
    job.setJarByClass(HelloHadoop.class);
    job.setMapperClass(HelloMapper.class);
    job.setReducerClass(HelloReducer.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
