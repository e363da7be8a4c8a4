import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** KeepLines INPUT OUTPUT: a map-only job that keeps the lines with "the" in them. */
public class KeepLines {
  public static class Filter extends Mapper<LongWritable, Text, NullWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (line.toString().contains("the")) context.write(NullWritable.get(), line);
    }
  }

  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("keep lines", argv);
    job.setMapperClass(Filter.class);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(NullWritable.class);
    job.setOutputValueClass(Text.class);
    Jobs.runAndExit(job);
  }
}
