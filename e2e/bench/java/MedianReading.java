import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * MedianReading INPUT OUTPUT: each station's highest, median and lowest reading, by a secondary sort.
 * Both comparators work on the serialized bytes, which is Hadoop's fast way.
 */
public class MedianReading {
  public static class Readings extends Mapper<LongWritable, Text, TextInt, IntWritable> {
    private final TextInt reading = new TextInt();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      reading.text.set(fields[0]);
      reading.number.set(Integer.parseInt(fields[2]));
      context.write(reading, reading.number);
    }
  }

  public static class ByStation extends Partitioner<TextInt, IntWritable> {
    @Override
    public int getPartition(TextInt key, IntWritable degrees, int partitions) {
      return (key.text.hashCode() & Integer.MAX_VALUE) % partitions;
    }
  }

  public static class SameStation extends Text.Comparator {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return super.compare(a, aStart, aLength - 4, b, bStart, bLength - 4);
    }
  }

  public static class StationThenHottest extends SameStation {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      int order = super.compare(a, aStart, aLength, b, bStart, bLength);
      if (order != 0) return order;
      return Integer.compare(readInt(b, bStart + bLength - 4), readInt(a, aStart + aLength - 4));
    }
  }

  public static class Summary extends Reducer<TextInt, IntWritable, Text, Text> {
    private final Text summary = new Text();
    private int[] sorted = new int[1024];

    @Override
    protected void reduce(TextInt key, Iterable<IntWritable> degrees, Context context)
        throws IOException, InterruptedException {
      int count = 0;
      for (IntWritable reading : degrees) {
        if (count == sorted.length) sorted = Arrays.copyOf(sorted, 2 * count);
        sorted[count++] = reading.get();
      }
      summary.set(sorted[0] + " " + sorted[count / 2] + " " + sorted[count - 1]);
      context.write(key.text, summary);
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "median reading");
    job.setMapperClass(Readings.class);
    job.setPartitionerClass(ByStation.class);
    job.setSortComparatorClass(StationThenHottest.class);
    job.setGroupingComparatorClass(SameStation.class);
    job.setReducerClass(Summary.class);
    job.setMapOutputKeyClass(TextInt.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
