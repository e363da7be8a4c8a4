import { basename, dirname } from "node:path";
import { sourceText } from "@howdah/compiler/source-text";
import { builtInFileSystem } from "@howdah/hdfs/built-in/built-in-file-system";
import { confinedDiskFiles } from "@howdah/hdfs/disk/confined-disk-files";
import { consolePrinter } from "@howdah/jobs/console-text";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { SandboxPool } from "@howdah/sandbox";
import { openDataFolder } from "@howdah/storage";
import { findOwner } from "../accounts/users.ts";
import { startRun } from "../runs/start-run.ts";
import { onInterrupt } from "./interruption.ts";
import { terminalLanguage } from "./language.ts";

/** The output may be meant for a pipe. */
const LIMITS = { driverLogBytes: 64 * 2 ** 20 };

export interface FileRun {
  readonly dataPath: string;
  readonly location: string;
  readonly file: string;
  readonly args: readonly string[];
  readonly pool: SandboxPool;
}

/** Runs a program from the disk as the owner, and prints what happens. Gives the program's exit code. */
export async function runFile({ dataPath, location, file, args, pool }: FileRun): Promise<number> {
  const folder = openDataFolder(dataPath);
  try {
    const localFiles = confinedDiskFiles({
      workingDirectory: process.cwd(),
      programFolder: dirname(file),
      args,
      dataFolder: dataPath,
    });
    const print = consolePrinter(terminalLanguage());
    const user = findOwner(folder);
    const cluster =
      location === BUILT_IN_LOCATION
        ? undefined
        : (await import("../locations/cluster-location.ts")).clusterLocation(folder, user, location);
    const run = startRun(folder, {
      user,
      fileSystem: builtInFileSystem(folder, user.name),
      cluster,
      origin: "command-line",
      projectId: null,
      entry: basename(file),
      args: [...args],
      readSource: (path) => sourceText(localFiles.sourceBytes(path)),
      localFiles,
      pool,
      limits: LIMITS,
      onEvent(event) {
        const printed = print(event);
        if (printed) process[printed.stream].write(printed.text);
      },
    });
    onInterrupt(run.stop);
    // As in Java, a reader that has gone away, such as `head`, does not stop the job.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
    return (await run.finished).exitCode & 0xff;
  } finally {
    await folder.close();
  }
}
