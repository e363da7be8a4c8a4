import {
  Configuration,
  FileSystem,
  IntSumReducer,
  IntWritable,
  KeyValueTextInputFormat,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
  Text,
} from "hadoop";
import { newJob, runOn, wordCountJob } from "./shared";

export function main([input, output]: string[]): number {
  for (const codec of ["Default", "Deflate", "Gzip", "BZip2"]) {
    for (const type of ["text", "NONE", "RECORD", "BLOCK"]) {
      const job = wordCountJob("pack");
      const conf = job.getConfiguration();
      conf.set("mapreduce.output.fileoutputformat.compress", "true");
      conf.set(
        "mapreduce.output.fileoutputformat.compress.codec",
        `org.apache.hadoop.io.compress.${codec}Codec`,
      );
      if (type !== "text") {
        job.setOutputFormatClass(SequenceFileOutputFormat);
        conf.set("mapreduce.output.fileoutputformat.compress.type", type);
        conf.set("io.seqfile.compress.blocksize", "100");
      }
      if (runOn(job, [input, `packed/${type}-${codec}`]) !== 0) return 1;
    }
  }
  for (const file of FileSystem.get(new Configuration()).globStatus("packed/text-*/part-*")) {
    console.log(`${file.getPath().getParent()?.getName()}/${file.getPath().getName()}`);
  }

  const text = newJob("read text", Text, Text);
  text.setInputFormatClass(KeyValueTextInputFormat);
  const sequence = newJob("read sequence files", Text, IntWritable);
  sequence.setInputFormatClass(SequenceFileInputFormat);
  sequence.setReducerClass(IntSumReducer);
  return (
    runOn(text, ["packed/text-*", `${output}/text`]) ||
    runOn(sequence, ["packed/[A-Z]*", `${output}/sequence`])
  );
}
