import type { FileSystem, FileTree } from "@howdah/hdfs/file-system";
import { builtInLocation, executeRun, type Location, type RunLimits } from "@howdah/jobs";
import type { User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { SandboxPool } from "@howdah/sandbox";
import type { DataFolder } from "@howdah/storage";
import { jobKeeping } from "../replay/keep-jobs.ts";
import { type ActiveRun, activeRun, type RunListeners } from "./active-run.ts";
import { insertRun, type NewRun } from "./run-store.ts";

// `howdah run` is timed as a whole process, so this file's imports load neither Fastify nor zod.

export interface RunOptions extends NewRun, RunListeners {
  readonly user: User;
  readonly readSource: (path: string) => string | undefined;
  readonly fileSystem: FileSystem;
  readonly localFiles: FileTree;
  /** In place of the built-in location. */
  readonly cluster?: Location | undefined;
  readonly pool: SandboxPool;
  readonly limits?: Partial<RunLimits>;
}

export function startRun(folder: DataFolder, options: RunOptions): ActiveRun {
  const { user, entry, args, localFiles, pool, limits } = options;
  const summary = insertRun(folder, user, options, options.cluster?.name ?? BUILT_IN_LOCATION);
  const { readSource, keep } = jobKeeping(folder, { ...options, runId: summary.id });
  return activeRun(folder, summary, options, (controls) =>
    executeRun({
      ...controls,
      runNumber: summary.id,
      user: (user.visitor ?? user).name,
      entry,
      readSource,
      args,
      location:
        options.cluster ??
        builtInLocation({
          fileSystem: options.fileSystem,
          makeScratchFolder: () => folder.makeTemporaryFolder(),
          keep,
        }),
      localFiles,
      pool,
      limits,
    }),
  );
}
