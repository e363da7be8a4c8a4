import { Configuration, FileSystem } from "hadoop";

/** Copies a file or folder of this project into HDFS, and says whether that worked. */
export function putToHdfs(local: string, target: string, conf: Configuration): boolean {
  try {
    FileSystem.get(conf).copyFromLocalFile(local, target);
    return true;
  } catch (error) {
    console.error(`Could not upload ${local}. ${error}`);
    return false;
  }
}

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: PutToHdfs LOCAL_PATH HDFS_PATH");
    return 2;
  }
  if (!putToHdfs(args[0], args[1], new Configuration())) return 1;
  console.log(`Uploaded ${args[0]} to ${args[1]}.`);
  return 0;
}
