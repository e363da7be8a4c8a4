// A complete driver: it checks its arguments, uploads the input, runs the job, downloads the result
// and says how long that took. "Local" means this project's own files.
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

  // Each step says whether it worked, and the first that fails ends the chain.
  const worked =
    checkAndDelete(HDFS_INPUT, conf) &&
    checkAndDelete(HDFS_OUTPUT, conf) &&
    putToHdfs(localInput, HDFS_INPUT, conf) &&
    helloJob(conf, HDFS_INPUT, HDFS_OUTPUT).waitForCompletion(true) &&
    getFromHdfs(HDFS_OUTPUT, localOutput, conf);
  if (!worked) return 1;

  console.log(`Finished in ${(Date.now() - started) / 1000} seconds.`);
  return 0;
}
