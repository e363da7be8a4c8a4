import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.util.*;

public class WordCountV2 extends Configured implements Tool {
  public static class WordMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, IntWritable> {
    private boolean caseSensitive;
    private final List<String> patterns = new ArrayList<>();
    private String inputFile;
    private long records;

    @Override
    public void configure(JobConf job) {
      inputFile = job.get("map.input.file");
      caseSensitive = job.getBoolean("wordcount.case.sensitive", true);
      try {
        Path[] files = DistributedCache.getLocalCacheFiles(job);
        if (files == null) return;
        for (Path file : files) {
          patterns.addAll(
              Files.readAllLines(Paths.get(file.toUri().getPath())));
        }
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }

    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      String text = line.toString();
      if (!caseSensitive) text = text.toLowerCase(Locale.ROOT);
      for (String pattern : patterns) text = text.replaceAll(pattern, "");
      StringTokenizer words = new StringTokenizer(text);
      while (words.hasMoreTokens()) {
        output.collect(new Text(words.nextToken()), new IntWritable(1));
        reporter.incrCounter("WordCountV2", "INPUT_WORDS", 1);
      }
      if (++records % 100 == 0) {
        reporter.setStatus("Read " + records + " of " + inputFile);
      }
    }
  }

  public static class SumReducer extends MapReduceBase
      implements Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text word, Iterator<IntWritable> counts,
        OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      int sum = 0;
      while (counts.hasNext()) sum += counts.next().get();
      output.collect(word, new IntWritable(sum));
    }
  }

  @Override
  public int run(String[] args) throws IOException {
    JobConf job = new JobConf(getConf(), WordCountV2.class);
    if (args.length == 4 && args[2].equals("-skip")) {
      DistributedCache.addCacheFile(URI.create(args[3]), job);
    }
    job.setJobName("word count v2");
    job.setMapperClass(WordMapper.class);
    job.setCombinerClass(SumReducer.class);
    job.setReducerClass(SumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.setInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    FileSystem.get(job).delete(new Path(args[1]), true);
    JobClient.runJob(job);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new WordCountV2(), args));
  }
}
