import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** CountOnes INPUT OUTPUT: the word count of the short form, which has no combiner. */
public class CountOnes {
  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("count ones", argv);
    job.setMapperClass(WordCount.Words.class);
    job.setReducerClass(WordCount.Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    Jobs.runAndExit(job);
  }
}
