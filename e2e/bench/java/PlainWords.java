import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** PlainWords INPUT OUTPUT: a word count that finds its words with a regular expression. */
public class PlainWords {
  public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
    private static final Pattern GAP = Pattern.compile("[^a-z]+");
    private final Text key = new Text();
    private final IntWritable once = new IntWritable(1);

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (String word : GAP.split(line.toString().toLowerCase(Locale.ROOT))) {
        if (word.isEmpty()) continue;
        key.set(word);
        context.write(key, once);
      }
    }
  }

  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("plain words", argv);
    WordCount.configure(job);
    job.setMapperClass(Words.class);
    Jobs.runAndExit(job);
  }
}
