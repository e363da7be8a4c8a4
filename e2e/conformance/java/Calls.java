import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * Calls SCRIPT: each line of the script is a call and its arguments, with tabs between them. Prints
 * each line with its answer, or with the class of its exception.
 */
public class Calls {
  static Configuration conf = new Configuration();
  static FileSystem fs;

  static String describe(FileStatus file) {
    String path = file.getPath().toUri().getPath().substring(fs.getWorkingDirectory().toUri().getPath().length());
    return path + (file.isDirectory() ? "/" : "=" + file.getLen());
  }

  static Object describe(FileStatus[] files) {
    return files == null ? List.of() : Arrays.stream(files).map(Calls::describe).sorted().toList();
  }

  static Object call(String name, String a, String b) throws IOException {
    switch (name) {
      case "set": conf.set(a, b); return conf.get(a);
      case "setFloat": conf.setFloat(a, (float) Double.parseDouble(b)); return conf.get(a);
      case "setDouble": conf.setDouble(a, Double.parseDouble(b)); return conf.get(a);
      case "get": return b == null ? conf.get(a) : conf.get(a, b);
      case "int": conf.set("it", a); return conf.getInt("it", 7);
      case "long": conf.set("it", a); return conf.getLong("it", 7);
      case "float": conf.set("it", a); return conf.getFloat("it", 7);
      case "double": conf.set("it", a); return conf.getDouble("it", 7);
      case "boolean": conf.set("it", a); return conf.getBoolean("it", true) + " " + conf.getBoolean("it", false);
      case "tokenize": return Collections.list(b == null ? new StringTokenizer(a) : new StringTokenizer(a, b));
      case "path":
        Path path = b == null ? new Path(a) : new Path(a, b);
        return Arrays.asList(path, path.getName(), path.getParent());
      case "exists": return fs.exists(new Path(a));
      case "mkdirs": return fs.mkdirs(new Path(a));
      case "delete": return fs.delete(new Path(a), b != null);
      case "rename": return fs.rename(new Path(a), new Path(b));
      case "status": return describe(fs.getFileStatus(new Path(a)));
      case "list": return describe(fs.listStatus(new Path(a)));
      case "glob": return describe(fs.globStatus(new Path(a)));
      case "create":
        try (FSDataOutputStream out = fs.create(new Path(a), b != null)) {
          out.write(a.getBytes(StandardCharsets.UTF_8));
        }
        return true;
      default: throw new AssertionError(name);
    }
  }

  public static void main(String[] argv) throws Exception {
    String[] args = new GenericOptionsParser(conf, argv).getRemainingArgs();
    // Making a job loads MapReduce's defaults and its table of older property names.
    Job.getInstance(conf);
    fs = FileSystem.get(conf);
    for (String line : java.nio.file.Files.readAllLines(java.nio.file.Path.of(args[0]))) {
      String[] words = line.split("\t", -1);
      Object answer;
      try {
        answer = call(words[0], words[1], words.length > 2 ? words[2] : null);
      } catch (IOException | RuntimeException e) {
        answer = e.getClass().getSimpleName();
      }
      System.out.println(line + " -> " + answer);
    }
  }
}
