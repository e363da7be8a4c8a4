import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;

public class CheckAndDelete {
  static boolean checkAndDelete(String name, Configuration conf)
      throws IOException {
    FileSystem hdfs = FileSystem.get(conf);
    Path path = new Path(name);
    return !hdfs.exists(path) || hdfs.delete(path, true);
  }

  public static void main(String[] args) throws IOException {
    System.exit(checkAndDelete(args[0], new Configuration()) ? 0 : 1);
  }
}
