import { Configuration, FileSystem } from "hadoop";
import { checkAndDelete } from "./hdfs/CheckAndDelete";
import { putToHdfs } from "./hdfs/PutToHdfs";

export function main([local, target]: string[]): number {
  const conf = new Configuration();
  // TODO: replace the folder `target` with the folder `local`.
  // TODO: print the name and length of each file in `target`.
  return 0;
}
