import { SequenceFileOutputFormat } from "hadoop";
import { runOn, wordCountJob } from "./shared";

export function main(args: string[]): number {
  const job = wordCountJob("write sequence file");
  job.setOutputFormatClass(SequenceFileOutputFormat);
  return runOn(job, args);
}
