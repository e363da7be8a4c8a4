import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.apache.hadoop.util.GenericOptionsParser;

/** TotalSort INPUT OUTPUT: sorts "key TAB value" lines across part files. Every key is sampled. */
public class TotalSort {
  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "total sort");
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path("partitions"));
    InputSampler.writePartitionFile(job, new InputSampler.RandomSampler<Text, Text>(1, 10_000));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
