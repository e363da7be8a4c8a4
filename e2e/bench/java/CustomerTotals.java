import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * CustomerTotals INPUT OUTPUT: joins customers.csv with orders.csv, and sums each customer's orders.
 * A row is a name and an amount in cents. A customer has a name, and an order has none.
 */
public class CustomerTotals {
  public static class Customers extends Mapper<LongWritable, Text, IntWritable, TextInt> {
    private final IntWritable customer = new IntWritable();
    private final TextInt row = new TextInt();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      customer.set(Integer.parseInt(fields[0]));
      row.text.set(fields[1]);
      context.write(customer, row);
    }
  }

  public static class Orders extends Mapper<LongWritable, Text, IntWritable, TextInt> {
    private final IntWritable customer = new IntWritable();
    private final TextInt row = new TextInt();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      customer.set(Integer.parseInt(fields[1]));
      row.number.set(Integer.parseInt(fields[2]));
      context.write(customer, row);
    }
  }

  public static class Join extends Reducer<IntWritable, TextInt, Text, LongWritable> {
    private final Text name = new Text();
    private final LongWritable total = new LongWritable();

    @Override
    protected void reduce(IntWritable customer, Iterable<TextInt> rows, Context context)
        throws IOException, InterruptedException {
      name.clear();
      long cents = 0;
      for (TextInt row : rows) {
        if (row.text.getLength() > 0) name.set(row.text);
        cents += row.number.get();
      }
      total.set(cents);
      context.write(name, total);
    }
  }

  public static void main(String[] argv) throws Exception {
    Configuration conf = new Configuration();
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    Job job = Job.getInstance(conf, "customer totals");
    MultipleInputs.addInputPath(job, new Path(args[0], "customers.csv"), TextInputFormat.class, Customers.class);
    MultipleInputs.addInputPath(job, new Path(args[0], "orders.csv"), TextInputFormat.class, Orders.class);
    job.setReducerClass(Join.class);
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(TextInt.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
