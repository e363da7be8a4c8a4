import { Context, LongWritable, Mapper, MultipleOutputs, NullWritable, Text } from "hadoop";
import { newJob, runOn } from "./shared";

class Route extends Mapper<LongWritable, Text, Text, NullWritable> {
  private outputs!: MultipleOutputs<Text, NullWritable>;

  setup(context: Context<Text, NullWritable>) {
    this.outputs = new MultipleOutputs(context);
    context.getCounter("Lines", "never").increment(0);
  }

  map(offset: LongWritable, line: Text, context: Context<Text, NullWritable>) {
    const [name, text] = line.split(",");
    if (name === "") context.write(text, null);
    else this.outputs.write(text, null, name);
    context.getCounter("Lines", `to ${name}.`).increment(1);
    context.getCounter("Lines", "Debt").increment(-3_000_000_000);
  }

  cleanup(context: Context<Text, NullWritable>) {
    const conf = context.getConfiguration();
    for (const name of [
      "mapreduce.task.partition",
      "mapred.task.is.map",
      "mapreduce.job.maps",
      "mapred.reduce.tasks",
    ]) {
      this.outputs.write(`${name}=${conf.get(name)}`, null, "settings");
    }
    this.outputs.close();
  }
}

export function main(args: string[]): number {
  const job = newJob("route lines", Text, NullWritable);
  job.setMapperClass(Route);
  job.setNumReduceTasks(0);
  if (runOn(job, args) !== 0) return 1;
  for (const counter of job.getCounters().getGroup("Lines"))
    console.log(`${counter.getName()}=${counter.getValue()}`);
  console.log(job.getCounters().findCounter("No", "such").getValue());
  return 0;
}
