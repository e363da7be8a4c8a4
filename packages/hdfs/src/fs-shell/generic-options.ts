import { parseWholeNumber, UsageError } from "./command.ts";

export interface Settings {
  readonly blockBytes?: number;
  readonly replication?: number;
  readonly defaultUri?: string;
}

/** These concern jobs, and Hadoop's shell has no use for them either. */
const JOB_OPTIONS = ["-jt", "-files", "-libjars", "-archives"];

export const GENERIC_USAGE = `
Generic options supported are:
-conf <configuration file>        specify an application configuration file
-D <property=value>               define a value for a given property
-fs <file:///|hdfs://namenode:port> specify default filesystem URL to use, overrides 'fs.defaultFS' property from configurations.
-jt <local|resourcemanager:port>  specify a ResourceManager
-files <file1,...>                specify a comma-separated list of files to be copied to the map reduce cluster
-libjars <jar1,...>               specify a comma-separated list of jar files to be included in the classpath
-archives <archive1,...>          specify a comma-separated list of archives to be unarchived on the compute machines

The general command line syntax is:
command [genericOptions] [commandOptions]
`;

/** Takes the options that come before the command off the front of `words`. */
export function takeGenericOptions(words: string[]): Settings {
  const properties = new Map<string, string>();
  while (words[0]?.startsWith("-D") || ["-fs", "-conf", ...JOB_OPTIONS].includes(words[0] ?? "")) {
    const option = words.shift()!;
    const value = option.startsWith("-D") && option !== "-D" ? option.slice(2) : words.shift();
    if (value === undefined) throw new UsageError(`Missing argument for option: ${option.slice(1)}`);
    if (option === "-conf") throw new UsageError("Configuration files are not read. Use -D property=value.");
    if (option === "-fs") properties.set("fs.defaultFS", value);
    const [, name, setting] = /^([^=]*)=(.*)$/s.exec(value) ?? [];
    if (option.startsWith("-D") && name) properties.set(name, setting!);
  }
  const blockSize = properties.get("dfs.blocksize") ?? properties.get("dfs.block.size");
  const replication = properties.get("dfs.replication");
  return {
    blockBytes: blockSize === undefined ? undefined : parseSize(blockSize),
    replication: replication === undefined ? undefined : parseWholeNumber(replication),
    defaultUri: properties.get("fs.defaultFS"),
  };
}

/** A number of bytes such as `1048576` or `1m`. */
function parseSize(text: string): number {
  const power = ["k", "m", "g", "t"].indexOf(text.slice(-1).toLowerCase()) + 1;
  return parseWholeNumber(power > 0 ? text.slice(0, -1) : text) * 1024 ** power;
}
