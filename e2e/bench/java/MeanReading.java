import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** MeanReading INPUT OUTPUT: each station's mean reading, with a combiner that carries a sum and a count. */
public class MeanReading {
  public static class Partial implements Writable {
    double sum;
    long count;

    void add(Iterable<Partial> partials) {
      sum = count = 0;
      for (Partial partial : partials) {
        sum += partial.sum;
        count += partial.count;
      }
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeDouble(sum);
      out.writeLong(count);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      sum = in.readDouble();
      count = in.readLong();
    }
  }

  public static class Readings extends Mapper<LongWritable, Text, Text, Partial> {
    private final Text station = new Text();
    private final Partial reading = new Partial();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      station.set(fields[0]);
      reading.sum = Integer.parseInt(fields[2]) / 8.0;
      reading.count = 1;
      context.write(station, reading);
    }
  }

  public static class Add extends Reducer<Text, Partial, Text, Partial> {
    private final Partial total = new Partial();

    @Override
    protected void reduce(Text station, Iterable<Partial> partials, Context context)
        throws IOException, InterruptedException {
      total.add(partials);
      context.write(station, total);
    }
  }

  public static class Mean extends Reducer<Text, Partial, Text, DoubleWritable> {
    private final Partial total = new Partial();
    private final DoubleWritable mean = new DoubleWritable();

    @Override
    protected void reduce(Text station, Iterable<Partial> partials, Context context)
        throws IOException, InterruptedException {
      total.add(partials);
      mean.set(total.sum / total.count);
      context.write(station, mean);
    }
  }

  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("mean reading", argv);
    job.setMapperClass(Readings.class);
    job.setCombinerClass(Add.class);
    job.setReducerClass(Mean.class);
    job.setMapOutputValueClass(Partial.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    Jobs.runAndExit(job);
  }
}
