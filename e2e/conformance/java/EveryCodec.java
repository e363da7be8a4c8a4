import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/**
 * EveryCodec INPUT OUTPUT: counts words into text and into SequenceFiles under "packed", once for each
 * codec and compression type, and then reads all of those back.
 */
public class EveryCodec {
  static void run(Job job, String input, String output) throws Exception {
    FileInputFormat.addInputPaths(job, input);
    FileOutputFormat.setOutputPath(job, new Path(output));
    if (!job.waitForCompletion(true)) System.exit(1);
  }

  public static void main(String[] args) throws Exception {
    for (String codec : List.of("Default", "Deflate", "Gzip", "BZip2")) {
      for (String type : List.of("text", "NONE", "RECORD", "BLOCK")) {
        Job job = Job.getInstance(new Configuration(), "pack");
        WordCount.configure(job);
        Configuration conf = job.getConfiguration();
        conf.set("mapreduce.output.fileoutputformat.compress", "true");
        conf.set("mapreduce.output.fileoutputformat.compress.codec", "org.apache.hadoop.io.compress." + codec + "Codec");
        if (!type.equals("text")) {
          job.setOutputFormatClass(SequenceFileOutputFormat.class);
          conf.set("mapreduce.output.fileoutputformat.compress.type", type);
          conf.set("io.seqfile.compress.blocksize", "100");
        }
        run(job, args[0], "packed/" + type + "-" + codec);
      }
    }
    for (FileStatus file : FileSystem.get(new Configuration()).globStatus(new Path("packed/text-*/part-*"))) {
      System.out.println(file.getPath().getParent().getName() + "/" + file.getPath().getName());
    }

    Job text = Job.getInstance(new Configuration(), "read text");
    text.setInputFormatClass(KeyValueTextInputFormat.class);
    text.setOutputKeyClass(Text.class);
    run(text, "packed/text-*", args[1] + "/text");

    Job sequence = Job.getInstance(new Configuration(), "read sequence files");
    sequence.setInputFormatClass(SequenceFileInputFormat.class);
    sequence.setReducerClass(IntSumReducer.class);
    sequence.setOutputKeyClass(Text.class);
    sequence.setOutputValueClass(IntWritable.class);
    run(sequence, "packed/[A-Z]*", args[1] + "/sequence");
  }
}
