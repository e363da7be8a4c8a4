import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.util.ToolRunner;

/**
 * Runs many `hadoop fs` commands in one JVM. A line of input is a command's standard input and then its
 * words; a line of output is its exit code and its two streams. Fields are in Base64, between spaces.
 */
public class FsShellLines {
  public static void main(String[] unused) throws Exception {
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in));
    PrintStream answers = System.out;
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      List<byte[]> fields = Arrays.stream(line.split(" ")).map(Base64.getDecoder()::decode).toList();
      String[] words = fields.stream().skip(1).map(word -> new String(word, StandardCharsets.UTF_8)).toArray(String[]::new);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(fields.get(0)));
      System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
      System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
      int exitCode = ToolRunner.run(new Configuration(), new FsShell(), words) & 0xff;
      Base64.Encoder base64 = Base64.getEncoder();
      answers.println(exitCode + " " + base64.encodeToString(out.toByteArray()) + " " + base64.encodeToString(err.toByteArray()));
    }
  }
}
