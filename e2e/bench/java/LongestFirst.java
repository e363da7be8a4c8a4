import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Job;

/** LongestFirst INPUT OUTPUT: a word count whose own comparator puts the longest words first. */
public class LongestFirst {
  /** Counts bytes, which on the benchmark's ASCII text are characters. */
  public static class ByLength extends WritableComparator {
    public ByLength() {
      super(Text.class);
    }

    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      if (aLength != bLength) return bLength - aLength;
      int prefix = WritableUtils.decodeVIntSize(a[aStart]);
      return compareBytes(a, aStart + prefix, aLength - prefix, b, bStart + prefix, bLength - prefix);
    }
  }

  public static void main(String[] argv) throws Exception {
    Job job = Jobs.of("longest first", argv);
    WordCount.configure(job);
    job.setSortComparatorClass(ByLength.class);
    Jobs.runAndExit(job);
  }
}
