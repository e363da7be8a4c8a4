import { Configuration, LongWritable, Path, Text, Values } from "hadoop";
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  Mapper,
  MapReduceBase,
  NLineInputFormat,
  OutputCollector,
  Partitioner,
  Reducer,
} from "hadoop/mapred";
import { CityThenHottest, SameCity } from "./SecondarySort";
import { TextInt } from "./shared";

class Readings extends MapReduceBase implements Mapper<LongWritable, Text, TextInt, Text> {
  private split = "";

  configure(conf: JobConf) {
    const file = new Path(conf.get("map.input.file", "")).getName();
    this.split = `${file}:${conf.get("map.input.start")}+${conf.get("map.input.length")}`;
  }

  map(offset: LongWritable, line: Text, out: OutputCollector<TextInt, Text>) {
    const [city, day, degrees] = line.split(",");
    out.collect({ text: city, number: Number(degrees) }, `${day} ${this.split}`);
  }
}

class ByCity implements Partitioner<TextInt, Text> {
  getPartition(key: TextInt, day: Text, partitions: number) {
    return key.text.length % partitions;
  }
}

class First extends MapReduceBase implements Reducer<TextInt, Text, TextInt, Text> {
  private out?: OutputCollector<TextInt, Text>;
  private cities = 0;

  reduce(key: TextInt, days: Values<Text>, out: OutputCollector<TextInt, Text>) {
    out.collect(key, days.next());
    this.out = out;
    this.cities++;
  }

  close() {
    this.out?.collect({ text: "cities", number: this.cities }, "");
  }
}

export function main([input, output, linesPerSplit]: string[]) {
  const job = new JobConf(new Configuration());
  job.setMapperClass(Readings);
  job.setPartitionerClass(ByCity);
  job.setOutputKeyComparatorClass(CityThenHottest);
  job.setOutputValueGroupingComparator(SameCity);
  if (!job.getBoolean("identity", false)) job.setReducerClass(First);
  job.setOutputKeyClass(TextInt);
  job.setOutputValueClass(Text);
  if (linesPerSplit) {
    job.setInputFormat(NLineInputFormat);
    job.set("mapreduce.input.lineinputformat.linespermap", linesPerSplit);
  }
  FileInputFormat.setInputPaths(job, input);
  FileOutputFormat.setOutputPath(job, output);
  JobClient.runJob(job);
}
