import org.apache.hadoop.util.ProgramDriver;

// Offers the classes of the earlier lessons.
public class TsmMenu {
  public static void main(String[] args) throws Throwable {
    ProgramDriver menu = new ProgramDriver();
    menu.addClass("hello", HelloHadoop.class, "Shows keys and values.");
    menu.addClass("hello2", HelloHadoopV2.class, "Joins lines by offset.");
    menu.addClass("hello3", HelloHadoopV3.class, "Runs on local folders.");
    menu.addClass("put", PutToHdfs.class, "Copies into HDFS.");
    menu.addClass("get", GetFromHdfs.class, "Copies out of HDFS.");
    menu.addClass("delete", CheckAndDelete.class, "Deletes from HDFS.");
    menu.addClass("wordcount", WordCount.class, "Counts words.");
    menu.addClass("wordcount2", WordCountV2.class, "Counts, with options.");
    menu.addClass("wordindex", WordIndex.class, "Indexes words.");
    System.exit(menu.run(args));
  }
}
