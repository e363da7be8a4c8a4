import { Configuration, FileSystem } from "hadoop";

/** Deletes a file or folder of HDFS if it is there, and says whether it is now gone. */
export function checkAndDelete(path: string, conf: Configuration): boolean {
  const hdfs = FileSystem.get(conf);
  // `true` deletes a folder with all that it holds.
  return !hdfs.exists(path) || hdfs.delete(path, true);
}

export function main(args: string[]): number {
  if (args.length !== 1) {
    console.error("Usage: CheckAndDelete HDFS_PATH");
    return 2;
  }
  if (!checkAndDelete(args[0], new Configuration())) return 1;
  console.log(`${args[0]} is gone.`);
  return 0;
}
