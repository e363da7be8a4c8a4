import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.NLineInputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * HottestDay INPUT OUTPUT [LINES_PER_SPLIT]: a secondary sort of "city,day,degrees" lines on the older API.
 * The reducer reads only a city's first value, and writes once more from close(). A map also writes where
 * its split lies. The third argument selects NLineInputFormat, and -Didentity=true the default reducer.
 */
@SuppressWarnings("rawtypes")
public class HottestDay {
  public static class Readings extends MapReduceBase implements Mapper<LongWritable, Text, TextInt, Text> {
    private String split;

    @Override
    public void configure(JobConf conf) {
      String file = new Path(conf.get("map.input.file")).getName();
      split = file + ":" + conf.get("map.input.start") + "+" + conf.get("map.input.length");
    }

    @Override
    public void map(LongWritable offset, Text line, OutputCollector<TextInt, Text> out, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(",");
      out.collect(new TextInt(fields[0], Integer.parseInt(fields[2])), new Text(fields[1] + " " + split));
    }
  }

  public static class ByCity extends MapReduceBase implements Partitioner<TextInt, Text> {
    @Override
    public int getPartition(TextInt key, Text day, int partitions) {
      return key.text.getLength() % partitions;
    }
  }

  public static class First extends MapReduceBase implements Reducer<TextInt, Text, TextInt, Text> {
    private OutputCollector<TextInt, Text> out;
    private int cities;

    @Override
    public void reduce(TextInt key, Iterator<Text> days, OutputCollector<TextInt, Text> out, Reporter reporter)
        throws IOException {
      out.collect(key, days.next());
      this.out = out;
      cities++;
    }

    @Override
    public void close() throws IOException {
      if (out != null) out.collect(new TextInt("cities", cities), new Text());
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    JobConf job = new JobConf(conf);
    job.setMapperClass(Readings.class);
    job.setPartitionerClass(ByCity.class);
    job.setOutputKeyComparatorClass(SecondarySort.CityThenHottest.class);
    job.setOutputValueGroupingComparator(SecondarySort.SameCity.class);
    if (!job.getBoolean("identity", false)) job.setReducerClass(First.class);
    job.setOutputKeyClass(TextInt.class);
    job.setOutputValueClass(Text.class);
    if (args.length > 2) {
      job.setInputFormat(NLineInputFormat.class);
      job.set("mapreduce.input.lineinputformat.linespermap", args[2]);
    }
    FileInputFormat.setInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    JobClient.runJob(job);
  }
}
