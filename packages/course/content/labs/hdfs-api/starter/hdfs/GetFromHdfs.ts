import { Configuration, FileSystem } from "hadoop";

/** Copies a file or folder of HDFS into this project, and says whether that worked. It replaces no file. */
export function getFromHdfs(source: string, local: string, conf: Configuration): boolean {
  try {
    FileSystem.get(conf).copyToLocalFile(source, local);
    return true;
  } catch (error) {
    console.error(`Could not download ${source}. ${error}`);
    return false;
  }
}

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: GetFromHdfs HDFS_PATH LOCAL_PATH");
    return 2;
  }
  if (!getFromHdfs(args[0], args[1], new Configuration())) return 1;
  console.log(`Downloaded ${args[0]} to ${args[1]}.`);
  return 0;
}
