import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** WordStripes INPUT OUTPUT: for each word, how many different words follow it, and how many in all. */
public class WordStripes {
  /** Faster than MapWritable, which looks up and makes a class for every entry. */
  public static class Stripe implements Writable {
    Map<String, Integer> counts = new HashMap<>();

    /** Clearing a HashMap takes as long as its largest size so far. */
    void clear() {
      if (counts.size() > 8) counts = new HashMap<>();
      else counts.clear();
    }

    void sum(Iterable<Stripe> stripes) {
      clear();
      for (Stripe stripe : stripes) stripe.counts.forEach((word, n) -> counts.merge(word, n, Integer::sum));
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(counts.size());
      for (Map.Entry<String, Integer> entry : counts.entrySet()) {
        out.writeUTF(entry.getKey());
        out.writeInt(entry.getValue());
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      clear();
      for (int left = in.readInt(); left > 0; left--) counts.put(in.readUTF(), in.readInt());
    }
  }

  public static class Stripes extends Mapper<LongWritable, Text, Text, Stripe> {
    private final Text key = new Text();
    private final Stripe stripe = new Stripe();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String previous = null;
      for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens(); ) {
        String word = words.nextToken();
        if (previous != null) {
          key.set(previous);
          stripe.clear();
          stripe.counts.put(word, 1);
          context.write(key, stripe);
        }
        previous = word;
      }
    }
  }

  public static class Merge extends Reducer<Text, Stripe, Text, Stripe> {
    private final Stripe merged = new Stripe();

    @Override
    protected void reduce(Text word, Iterable<Stripe> stripes, Context context)
        throws IOException, InterruptedException {
      merged.sum(stripes);
      context.write(word, merged);
    }
  }

  public static class Summary extends Reducer<Text, Stripe, Text, Text> {
    private final Stripe merged = new Stripe();
    private final Text summary = new Text();

    @Override
    protected void reduce(Text word, Iterable<Stripe> stripes, Context context)
        throws IOException, InterruptedException {
      merged.sum(stripes);
      int total = 0;
      for (int count : merged.counts.values()) total += count;
      summary.set(merged.counts.size() + " " + total);
      context.write(word, summary);
    }
  }

  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("word stripes", argv);
    job.setMapperClass(Stripes.class);
    job.setCombinerClass(Merge.class);
    job.setReducerClass(Summary.class);
    job.setMapOutputValueClass(Stripe.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Jobs.runAndExit(job);
  }
}
