import { Context, IntWritable, Partitioner, Reducer, Text, Values, WritableComparator } from "hadoop";
import { runOn, wordCountJob } from "./shared";

const initial = (word: Text) => word.toLowerCase().charCodeAt(0);

class Backwards extends WritableComparator<Text> {
  compare(a: Text, b: Text) {
    return Text.compare(b.toLowerCase(), a.toLowerCase());
  }
}

class SameInitial extends WritableComparator<Text> {
  compare(a: Text, b: Text) {
    return initial(a) === initial(b) ? 0 : 1;
  }
}

class ByInitial extends Partitioner<Text, IntWritable> {
  getPartition(word: Text, count: IntWritable, partitions: number) {
    return initial(word) % partitions;
  }
}

class FirstTwo extends Reducer<Text, IntWritable, Text, IntWritable> {
  reduce(word: Text, counts: Values<IntWritable>, context: Context<Text, IntWritable, Text>) {
    let seen = 0;
    for (const count of counts) {
      context.write(context.getCurrentKey().toLowerCase(), count);
      if (++seen === 2) break;
    }
  }
}

export function main(args: string[]): number {
  const job = wordCountJob("ignore case");
  job.setPartitionerClass(ByInitial);
  job.setSortComparatorClass(Backwards);
  job.setGroupingComparatorClass(SameInitial);
  job.setReducerClass(FirstTwo);
  return runOn(job, args);
}
