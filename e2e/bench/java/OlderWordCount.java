import java.io.IOException;
import java.util.Iterator;
import java.util.StringTokenizer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.util.GenericOptionsParser;

/** OlderWordCount INPUT OUTPUT: a word count with a combiner, on the mapred API. */
public class OlderWordCount {
  public static class Words extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
    private final Text word = new Text();
    private final IntWritable once = new IntWritable(1);

    @Override
    public void map(LongWritable offset, Text line, OutputCollector<Text, IntWritable> out, Reporter reporter)
        throws IOException {
      for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens(); ) {
        word.set(words.nextToken());
        out.collect(word, once);
      }
    }
  }

  public static class Sum extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
    private final IntWritable total = new IntWritable();

    @Override
    public void reduce(
        Text word, Iterator<IntWritable> counts, OutputCollector<Text, IntWritable> out, Reporter reporter)
        throws IOException {
      int n = 0;
      while (counts.hasNext()) n += counts.next().get();
      total.set(n);
      out.collect(word, total);
    }
  }

  public static void main(String[] argv) throws Exception {
    JobConf job = new JobConf();
    String[] args = new GenericOptionsParser(job, argv).getRemainingArgs();
    job.setMapperClass(Words.class);
    job.setCombinerClass(Sum.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.setInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(args[1]));
    JobClient.runJob(job);
    System.exit(0);
  }
}
