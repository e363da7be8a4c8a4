import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class HelloReducerV2 extends Reducer<Text, Text, Text, Text> {
  @Override
  public void reduce(Text offset, Iterable<Text> lines, Context context)
      throws IOException, InterruptedException {
    StringBuilder joined = new StringBuilder();
    for (Text line : lines) joined.append(line).append(" &&");
    context.write(offset, new Text(joined.toString()));
  }
}
