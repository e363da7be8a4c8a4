import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class WordIndex {
  public static class PlaceMapper
      extends Mapper<LongWritable, Text, Text, Text> {
    private String fileName;

    @Override
    public void setup(Context context) {
      fileName = ((FileSplit) context.getInputSplit()).getPath().getName();
    }

    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Text place = new Text(fileName + ":" + line);
      StringTokenizer words =
          new StringTokenizer(line.toString().toLowerCase(Locale.ROOT));
      while (words.hasMoreTokens()) {
        context.write(new Text(words.nextToken()), place);
      }
    }
  }

  public static class JoinReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text word, Iterable<Text> places, Context context)
        throws IOException, InterruptedException {
      StringJoiner joined = new StringJoiner(" | ");
      for (Text place : places) joined.add(place.toString());
      context.write(word, new Text(joined.toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    Job job = Job.getInstance(conf, "word index");
    job.setJarByClass(WordIndex.class);
    job.setMapperClass(PlaceMapper.class);
    job.setReducerClass(JoinReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    FileSystem.get(conf).delete(new Path(args[1]), true);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
