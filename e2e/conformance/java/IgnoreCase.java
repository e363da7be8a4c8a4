import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * IgnoreCase INPUT OUTPUT: word count whose sort comparator calls different bytes equal, with a combiner,
 * and a grouping comparator that joins the words of one first letter. The reducer reads two values at most.
 */
@SuppressWarnings("rawtypes")
public class IgnoreCase {
  static String lower(Object word) {
    return word.toString().toLowerCase();
  }

  public static class Backwards extends WritableComparator {
    public Backwards() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return lower(b).compareTo(lower(a));
    }
  }

  public static class SameInitial extends Backwards {
    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return lower(a).charAt(0) == lower(b).charAt(0) ? 0 : 1;
    }
  }

  public static class ByInitial extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text word, IntWritable count, int partitions) {
      return lower(word).charAt(0) % partitions;
    }
  }

  public static class FirstTwo extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      int seen = 0;
      for (IntWritable count : counts) {
        context.write(new Text(lower(context.getCurrentKey())), count);
        if (++seen == 2) break;
      }
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "ignore case");
    WordCount.configure(job);
    job.setPartitionerClass(ByInitial.class);
    job.setSortComparatorClass(Backwards.class);
    job.setGroupingComparatorClass(SameInitial.class);
    job.setReducerClass(FirstTwo.class);
    FileInputFormat.addInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
