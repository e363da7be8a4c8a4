import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;

public class PutToHdfs {
  static boolean putToHdfs(String local, String target, Configuration conf) {
    try {
      FileSystem.get(conf).copyFromLocalFile(new Path(local), new Path(target));
      return true;
    } catch (IOException error) {
      System.err.println("Could not upload " + local + ". " + error);
      return false;
    }
  }

  public static void main(String[] args) {
    System.exit(putToHdfs(args[0], args[1], new Configuration()) ? 0 : 1);
  }
}
