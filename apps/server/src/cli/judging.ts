import { stopCompiler } from "@howdah/compiler/service";
import type { MarkingHost } from "@howdah/labs/marking/marking-host";
import { SandboxPool } from "@howdah/sandbox";
import { type DataFolder, openDataFolder } from "@howdah/storage";
import { compareWorkerPath, workerPath } from "../installation.ts";
import { CommandError } from "./command.ts";
import { untilInterrupted } from "./interruption.ts";

/** The exit code when there is no verdict. A 1 would accuse the program. */
export const CANNOT_JUDGE = 2;

/** For `shake` and `check`, which run a program in scratch space and give their verdict as the exit code. */
export function judge(
  dataPath: string,
  work: (host: MarkingHost, folder: DataFolder) => Promise<number>,
): Promise<number> {
  // The exit code still counts when the reader, such as `head`, has gone away.
  process.stdout.on("error", () => {});
  return untilInterrupted(
    async (signal) => {
      const folder = openDataFolder(dataPath);
      const pool = new SandboxPool({ workerPath, spares: 2 });
      try {
        const host = {
          pool,
          compareWorkerPath,
          signal,
          makeScratchFolder: () => folder.makeTemporaryFolder(),
        };
        return await work(host, folder);
      } finally {
        await Promise.all([pool.close(), stopCompiler(), folder.close()]);
      }
    },
    ({ message }) => new CommandError(message, CANNOT_JUDGE),
  );
}
