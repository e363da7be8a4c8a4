import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** WordPairs INPUT OUTPUT: how often each word is followed by each other word in a line. */
public class WordPairs {
  public static class Pairs extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final Text pair = new Text();
    private final IntWritable once = new IntWritable(1);

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String previous = null;
      for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens(); ) {
        String word = words.nextToken();
        if (previous != null) {
          pair.set(previous + " " + word);
          context.write(pair, once);
        }
        previous = word;
      }
    }
  }

  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("word pairs", argv);
    WordCount.configure(job);
    job.setMapperClass(Pairs.class);
    Jobs.runAndExit(job);
  }
}
