import { Configuration } from "hadoop";
import { helloJob } from "./HelloHadoopV2";
import { checkAndDelete } from "./hdfs/CheckAndDelete";
import { getFromHdfs } from "./hdfs/GetFromHdfs";
import { putToHdfs } from "./hdfs/PutToHdfs";

const HDFS_INPUT = "input-hh3";
const HDFS_OUTPUT = "output-hh3";

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: HelloHadoopV3 LOCAL_INPUT LOCAL_OUTPUT");
    return 2;
  }
  const [localInput, localOutput] = args;
  const conf = new Configuration();
  const started = Date.now();

  // TODO: clear both folders, upload the input, and run the job.

  if (!getFromHdfs(HDFS_OUTPUT, localOutput, conf)) return 1;
  console.log(`Finished in ${(Date.now() - started) / 1000} seconds.`);
  return 0;
}
