import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

// Uses the classes of the lessons on HDFS and on HelloHadoopV2.
public class HelloHadoopV3 {
  static final String HDFS_INPUT = "input-hh3";
  static final String HDFS_OUTPUT = "output-hh3";

  public static void main(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: HelloHadoopV3 LOCAL_INPUT LOCAL_OUTPUT");
      System.exit(2);
    }
    Configuration conf = new Configuration();
    long started = System.currentTimeMillis();

    Job job = Job.getInstance(conf, "hello v2");
    job.setJarByClass(HelloHadoopV3.class);
    job.setMapperClass(HelloMapperV2.class);
    job.setCombinerClass(HelloReducerV2.class);
    job.setReducerClass(HelloReducerV2.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(HDFS_INPUT));
    FileOutputFormat.setOutputPath(job, new Path(HDFS_OUTPUT));

    boolean worked =
        CheckAndDelete.checkAndDelete(HDFS_INPUT, conf)
        && CheckAndDelete.checkAndDelete(HDFS_OUTPUT, conf)
        && PutToHdfs.putToHdfs(args[0], HDFS_INPUT, conf)
        && job.waitForCompletion(true)
        && GetFromHdfs.getFromHdfs(HDFS_OUTPUT, args[1], conf);
    if (!worked) System.exit(1);

    double seconds = (System.currentTimeMillis() - started) / 1000.0;
    System.out.println("Finished in " + seconds + " seconds.");
  }
}
