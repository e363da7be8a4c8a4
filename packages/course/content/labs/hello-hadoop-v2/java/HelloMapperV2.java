import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Mapper;

public class HelloMapperV2 extends Mapper<LongWritable, Text, Text, Text> {
  @Override
  public void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    context.write(new Text(offset.toString()), line);
  }
}
