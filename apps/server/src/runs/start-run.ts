import type { FileSystem, FileTree } from "@howdah/hdfs/file-system";
import { builtInLocation, executeRun, type Location, type RunLimits, type RunOutcome } from "@howdah/jobs";
import { Faults } from "@howdah/jobs/run/faults";
import type { User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { RunBatch, RunSummary } from "@howdah/protocol/runs";
import type { SandboxPool } from "@howdah/sandbox";
import type { DataFolder } from "@howdah/storage";
import { jobKeeping } from "../replay/keep-jobs.ts";
import { RunRecorder } from "./run-recorder.ts";
import { insertRun, isStopRequested, type NewRun } from "./run-store.ts";

// `howdah run` is timed as a whole process, so this file's imports load neither Fastify nor zod.

export interface RunOptions extends NewRun {
  readonly user: User;
  readonly readSource: (path: string) => string | undefined;
  readonly fileSystem: FileSystem;
  readonly localFiles: FileTree;
  /** In place of the built-in location. */
  readonly cluster?: Location | undefined;
  readonly pool: SandboxPool;
  readonly limits?: Partial<RunLimits>;
  /** Each event, as it happens. */
  readonly onEvent?: (event: RunEvent) => void;
  /** More events can be read. */
  readonly onBatch?: () => void;
}

export interface ActiveRun {
  readonly summary: RunSummary;
  /** Never rejects. By then the run is recorded, and its processes and temporary files are gone. */
  readonly finished: Promise<RunOutcome>;
  readonly faults: Faults;
  stop(): void;
  /** Stops the run without recording an end, as this process's death would. */
  abandon(): void;
  unsavedAfter(after: number): RunBatch | undefined;
}

/** Executes a run and records it, so that any process on the data folder can follow it and stop it. */
export function startRun(folder: DataFolder, options: RunOptions): ActiveRun {
  const { user, entry, args, localFiles, pool, limits, onEvent, onBatch = () => {} } = options;
  const summary = insertRun(folder, user, options, options.cluster?.name ?? BUILT_IN_LOCATION);
  const recorder = new RunRecorder(folder, summary.id, onBatch);
  const { readSource, keep } = jobKeeping(folder, { ...options, runId: summary.id });
  const faults = new Faults();
  const stopping = new AbortController();
  const stopWatching = folder.watch(() => {
    if (isStopRequested(folder, summary.id)) stopping.abort();
  });
  const finished = executeRun({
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
    faults,
    signal: stopping.signal,
    onEvent(event) {
      recorder.add(event);
      onEvent?.(event);
    },
  }).finally(stopWatching);

  return {
    summary,
    finished,
    faults,
    stop: () => stopping.abort(),
    abandon() {
      recorder.close();
      stopping.abort();
    },
    unsavedAfter: (after) => recorder.unsavedAfter(after),
  };
}
