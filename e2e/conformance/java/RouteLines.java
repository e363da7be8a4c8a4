import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * RouteLines INPUT OUTPUT: map-only; sends each "name,text" line to the output called name, or with no
 * name to the usual part file. At the end each map writes what its configuration says of it. The driver
 * prints the counters that the maps made.
 */
public class RouteLines {
  public static class Route extends Mapper<LongWritable, Text, Text, NullWritable> {
    private MultipleOutputs<Text, NullWritable> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
      context.getCounter("Lines", "never").increment(0);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",", -1);
      if (fields[0].isEmpty()) context.write(new Text(fields[1]), NullWritable.get());
      else outputs.write(new Text(fields[1]), NullWritable.get(), fields[0]);
      context.getCounter("Lines", "to " + fields[0] + ".").increment(1);
      context.getCounter("Lines", "Debt").increment(-3_000_000_000L);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      for (String name : List.of("mapreduce.task.partition", "mapred.task.is.map", "mapreduce.job.maps", "mapred.reduce.tasks")) {
        outputs.write(new Text(name + "=" + conf.get(name)), NullWritable.get(), "settings");
      }
      outputs.close();
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "route lines");
    job.setMapperClass(Route.class);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    if (!job.waitForCompletion(true)) System.exit(1);
    for (Counter counter : job.getCounters().getGroup("Lines")) {
      System.out.println(counter.getName() + "=" + counter.getValue());
    }
    System.out.println(job.getCounters().findCounter("No", "such").getValue());
  }
}
