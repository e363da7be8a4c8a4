import { builtInFileSystem, diskFiles } from "@howdah/hdfs";
import { putFiles } from "@howdah/hdfs/testing/files";
import type { RunEvent, RunEventOf } from "@howdah/protocol/run-event";
import type { PoolOptions, SandboxPool } from "@howdah/sandbox";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import type { DataFolder } from "@howdah/storage";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { builtInLocation, executeRun, type Location, type RunLimits } from "../index.ts";
import type { Faults } from "../run/faults.ts";

type Files = Record<string, string | Uint8Array>;

export interface ProgramSetup {
  /** The text of Main.ts, several files, or a reader of files. */
  source: string | Record<string, string> | ((path: string) => string | undefined);
  entry?: string;
  args?: readonly string[];
  /** Put in HDFS first, relative to the user's home. */
  files?: Files;
  folders?: readonly string[];
  localFiles?: Files;
  user?: string;
  /** To run on the HDFS that an earlier run left. */
  folder?: DataFolder;
  /** In place of the built-in one. */
  location?: Location;
  pool?: Partial<PoolOptions>;
  limits?: Partial<RunLimits>;
  faults?: Faults;
  signal?: AbortSignal;
  onEvent?: (event: RunEvent, pool: SandboxPool) => void;
}

/** Runs a program through the real compiler, sandbox and store. */
export async function runProgram(setup: ProgramSetup) {
  const { source, entry = "Main.ts", user = "student", folder = temporaryDataFolder() } = setup;
  const hdfs = setup.location?.fileSystem ?? builtInFileSystem(folder, user);
  const localFiles = diskFiles(temporaryPath());
  await putFiles(hdfs, setup.files ?? {});
  await putFiles(localFiles, setup.localFiles ?? {});
  for (const path of setup.folders ?? []) await hdfs.mkdirs(`${hdfs.workingDirectory}/${path}`);
  const sources = typeof source === "string" ? { [entry]: source } : source;
  const pool = await testPool(setup.pool);
  const events: RunEvent[] = [];

  const outcome = await executeRun({
    runNumber: 1,
    user,
    entry,
    readSource: typeof sources === "function" ? sources : (path) => sources[path],
    args: setup.args ?? [],
    location:
      setup.location ??
      builtInLocation({ fileSystem: hdfs, makeScratchFolder: () => folder.makeTemporaryFolder() }),
    localFiles,
    pool,
    limits: setup.limits,
    faults: setup.faults,
    signal: setup.signal,
    onEvent(event) {
      events.push(event);
      setup.onEvent?.(event, pool);
    },
  });

  const eventsOf = <Type extends RunEvent["type"]>(type: Type) =>
    events.filter((event): event is RunEventOf<Type> => event.type === type);
  const stdout = eventsOf("output")
    .filter((event) => event.stream === "stdout" && !event.attemptId)
    .map((event) => event.text)
    .join("");
  const problems = eventsOf("problem").map((event) => event.problem);
  return { ...outcome, events, eventsOf, stdout, problems, hdfs, localFiles, folder, pool };
}
