import { Configuration, FileSystem } from "hadoop";
import { checkAndDelete } from "./hdfs/CheckAndDelete";
import { putToHdfs } from "./hdfs/PutToHdfs";

export function main([local, target]: string[]): number {
  const conf = new Configuration();
  if (!putToHdfs(local, target, conf)) return 1;
  for (const status of FileSystem.get(conf).listStatus(target)) {
    console.log(status.getPath().getName(), status.getLen());
  }
  return 0;
}
