import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * PageRank INPUT OUTPUT: chained jobs over "page TAB rank;link,link". Ranks are whole millionths,
 * so that their sums do not depend on the order of the values.
 */
public class PageRank {
  public static class Share extends Mapper<Text, Text, Text, Text> {
    private final Text target = new Text();
    private final Text message = new Text();

    @Override
    protected void map(Text page, Text value, Context context) throws IOException, InterruptedException {
      String state = value.toString();
      int cut = state.indexOf(';');
      StringTokenizer links = new StringTokenizer(state.substring(cut + 1), ",");
      message.set(state.substring(cut));
      context.write(page, message);
      message.set(Long.toString(Long.parseLong(state.substring(0, cut)) / links.countTokens()));
      while (links.hasMoreTokens()) {
        target.set(links.nextToken());
        context.write(target, message);
      }
    }
  }

  public static class Gather extends Reducer<Text, Text, Text, Text> {
    private final Text state = new Text();

    @Override
    protected void reduce(Text page, Iterable<Text> messages, Context context)
        throws IOException, InterruptedException {
      String links = ";";
      long sum = 0;
      for (Text value : messages) {
        String message = value.toString();
        if (message.startsWith(";")) links = message;
        else sum += Long.parseLong(message);
      }
      state.set((150_000 + sum * 85 / 100) + links);
      context.write(page, state);
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    int rounds = conf.getInt("pagerank.rounds", 20);
    Path ranks = new Path(args[0]);
    for (int round = 1; round <= rounds; round++) {
      Job job = Job.getInstance(conf, "round " + round);
      job.setInputFormatClass(KeyValueTextInputFormat.class);
      job.setMapperClass(Share.class);
      job.setReducerClass(Gather.class);
      job.setOutputKeyClass(Text.class);
      job.setOutputValueClass(Text.class);
      FileInputFormat.addInputPath(job, ranks);
      ranks = new Path(round == rounds ? args[1] : args[1] + "-" + round);
      FileOutputFormat.setOutputPath(job, ranks);
      if (!job.waitForCompletion(true)) System.exit(1);
    }
  }
}
