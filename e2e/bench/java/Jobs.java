import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** What the drivers of one job have in common. */
final class Jobs {
  /** A job from INPUT to OUTPUT, with the -D settings that come before them. */
  static Job of(String name, String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, name);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job;
  }

  static void runAndExit(Job job) throws Exception {
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
