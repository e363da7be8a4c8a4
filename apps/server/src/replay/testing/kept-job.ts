import { builtInFileSystem, diskFiles } from "@howdah/hdfs";
import { putFiles } from "@howdah/hdfs/testing/files";
import type { Replay } from "@howdah/jobs/replay/replay";
import type { RunEvent } from "@howdah/protocol/run-event";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { onTestFinished } from "vitest";
import { findOwner } from "../../accounts/users.ts";
import { startRun } from "../../runs/start-run.ts";
import { ReplayService } from "../replay-service.ts";

type Files = Record<string, string | Uint8Array>;

export interface JobSetup {
  /** The text of Main.ts, or a reader of files. */
  source: string | ((path: string) => string | undefined);
  entry?: string;
  args?: string[];
  files: Files;
  localFiles?: Files;
}

/** Runs a program as the owner of a new data folder, and gives the means to replay its first job. */
export async function keptJob({ source, entry = "Main.ts", args = ["input", "output"], ...setup }: JobSetup) {
  const folder = temporaryDataFolder();
  const user = findOwner(folder);
  const hdfs = builtInFileSystem(folder, user.name);
  const localFiles = diskFiles(temporaryPath());
  await putFiles(hdfs, setup.files);
  await putFiles(localFiles, setup.localFiles ?? {});
  const pool = await testPool({ spares: 1 });
  const events: RunEvent[] = [];
  const run = startRun(folder, {
    user,
    origin: "command-line",
    projectId: null,
    entry,
    args,
    readSource: typeof source === "string" ? (path) => (path === entry ? source : undefined) : source,
    fileSystem: hdfs,
    localFiles,
    pool,
    onEvent: (event) => events.push(event),
  });
  const { exitCode } = await run.finished;
  const replays = new ReplayService(folder, pool, () => hdfs);
  onTestFinished(() => replays.close());
  const jobId = `job_${run.summary.id}_0001`;
  const replay = async <Result>(work: (replay: Replay) => Promise<Result>, id = jobId) =>
    replays.replay(user, replays.load(user, id), {}, work);
  return { folder, user, hdfs, localFiles, exitCode, events, replays, jobId, replay };
}
