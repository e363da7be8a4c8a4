import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;

public class GetFromHdfs {
  static boolean getFromHdfs(String source, String local, Configuration conf) {
    try {
      FileSystem.get(conf).copyToLocalFile(new Path(source), new Path(local));
      return true;
    } catch (IOException error) {
      System.err.println("Could not download " + source + ". " + error);
      return false;
    }
  }

  public static void main(String[] args) {
    System.exit(getFromHdfs(args[0], args[1], new Configuration()) ? 0 : 1);
  }
}
