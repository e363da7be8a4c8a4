import { setImmediate } from "node:timers/promises";
import type { FileSystem } from "@howdah/hdfs";
import { type KeptJob, ReplayError } from "@howdah/jobs/replay/job-record";
import { type MapOutput, type MapOutputShelf, memoryBytesOf } from "@howdah/jobs/replay/map-output";
import { type Replay, type ReplayOptions, withReplay } from "@howdah/jobs/replay/replay";
import { ProblemError, problemOf } from "@howdah/jobs/run/problems";
import { actorOf, type User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { type SandboxPool, WorkerGone } from "@howdah/sandbox";
import type { DataFolder } from "@howdah/storage";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { LRUCache } from "lru-cache";
import { ApiError } from "../http/api-error.ts";
import { requireJob, VISIBLE, viewerOf } from "../runs/job-store.ts";
import { UserSlots } from "../user-slots.ts";
import type { StoredProgram } from "./keep-jobs.ts";
import { KEPT_DAYS, KEPT_RUNS_PER_USER, sweepReplays } from "./retention.ts";

export const MAX_REPLAYS_PER_USER = 4;
const SWEEP_INTERVAL_MS = 10 * 60_000;
const SHELVED_BYTES = 64 * 2 ** 20;
const SHELVED_MS = 10 * 60_000;

function tooManyReplays(): ApiError {
  const message = `You already have ${MAX_REPLAYS_PER_USER} replays running. Wait for one to end.`;
  return new ApiError(429, "too-many-replays", message, { limit: MAX_REPLAYS_PER_USER });
}

function gone(): ApiError {
  const message = `This job can no longer be replayed. A job is kept for ${KEPT_DAYS} days, if it is among your last ${KEPT_RUNS_PER_USER} runs. Run it again.`;
  return new ApiError(410, "replay-gone", message, { days: KEPT_DAYS, runs: KEPT_RUNS_PER_USER });
}

/** Runs the tasks of ended jobs again, each for its owner alone. */
export class ReplayService {
  private readonly slots = new UserSlots(MAX_REPLAYS_PER_USER, tooManyReplays);
  /** By job. Stepping from one reduce call to the next would otherwise run every map again. */
  private readonly mapOutputs = new LRUCache<string, MapOutput>({
    maxSize: SHELVED_BYTES,
    sizeCalculation: (output) => Math.max(1, memoryBytesOf(output)),
    ttl: SHELVED_MS,
    ttlAutopurge: true,
  });
  private readonly sweepTimer = setInterval(() => void this.sweep(), SWEEP_INTERVAL_MS).unref();

  constructor(
    private readonly folder: DataFolder,
    private readonly pool: SandboxPool,
    private readonly fileSystemOf: (user: User) => FileSystem,
  ) {}

  /** Someone else's job is refused just as one that does not exist. */
  load(user: User, jobId: string): KeptJob {
    const { sql, blobs } = this.folder;
    const row = sql<{ id: number; recordJson: string; programJson: string }>(`
      SELECT replay_jobs.id, record_json AS recordJson, program_json AS programJson
      FROM replay_jobs JOIN replay_programs USING (run_id) JOIN runs ON runs.id = run_id
      WHERE job_id = :jobId AND ${VISIBLE}`).get({ ...viewerOf(user), jobId });
    if (!row) {
      const job = requireJob(this.folder, user, jobId);
      const { location } = job;
      if (location !== BUILT_IN_LOCATION) {
        const message = `The job ran on ${location}. Only the built-in location keeps what a replay needs.`;
        throw new ApiError(409, "job-on-cluster", message, { location });
      }
      if (job.state !== "running") throw gone();
      throw new ApiError(409, "job-still-running", "A job can be replayed only once it has ended.");
    }
    const { entry, sources, ...program }: StoredProgram = JSON.parse(row.programJson);
    return {
      record: JSON.parse(row.recordJson),
      program,
      entry,
      sources: new Map(sources),
      open(path, isLocal) {
        const file = sql<{ blobId: number | null; bytes: Buffer | null }>(
          "SELECT blob_id AS blobId, bytes FROM replay_inputs WHERE replay_id = ? AND is_local = ? AND path = ?",
        ).get(row.id, Number(isLocal), path);
        if (!file) return undefined;
        return file.blobId === null
          ? new MemoryReader(file.bytes ?? new Uint8Array())
          : blobs.open(file.blobId);
      },
    };
  }

  /** `kept` must come from `load` for the same user. Every way in which a replay fails is an ApiError. */
  async replay<Result>(
    user: User,
    kept: KeptJob,
    options: Pick<ReplayOptions, "signal" | "program" | "plan">,
    work: (replay: Replay) => Promise<Result>,
  ): Promise<Result> {
    const { folder, pool } = this;
    try {
      const fileSystem = this.fileSystemOf(user);
      const makeScratchFolder = (): ReturnType<DataFolder["makeTemporaryFolder"]> =>
        folder.makeTemporaryFolder();
      const shelf = options.plan ? undefined : this.shelfOf(kept);
      return await this.slots.run(user, () =>
        withReplay(
          kept,
          { ...options, user: actorOf(user).name, pool, fileSystem, makeScratchFolder, shelf },
          work,
        ),
      );
    } catch (error) {
      throw asApiError(error, options.signal);
    }
  }

  close(): void {
    clearInterval(this.sweepTimer);
    this.mapOutputs.clear();
  }

  private shelfOf({ record: { plan } }: KeptJob): MapOutputShelf {
    return {
      maxBytes: SHELVED_BYTES,
      get: () => this.mapOutputs.get(plan.stamp),
      set: (output) => this.mapOutputs.set(plan.stamp, output),
    };
  }

  private async sweep(): Promise<void> {
    try {
      for (const userId of this.folder
        .sql<number>("SELECT DISTINCT user_id FROM replay_programs")
        .pluck()
        .all()) {
        sweepReplays(this.folder, userId);
        await setImmediate();
      }
    } catch (error) {
      // The next round tries again.
      process.emitWarning(`Could not drop old replays: ${(error as Error).message}`);
    }
  }
}

export function asApiError(error: unknown, signal?: AbortSignal): unknown {
  if (error instanceof ReplayError) {
    if (error.code === "replay-gone") return gone();
    return new ApiError(
      error.code === "record-not-found" ? 404 : 409,
      error.code,
      error.message,
      error.details,
    );
  }
  if (!(error instanceof ProblemError || error instanceof WorkerGone || signal?.aborted)) return error;
  const reason = signal?.aborted ? "Stopped." : problemOf(error).message;
  return new ApiError(409, "replay-failed", `The replay failed: ${reason}`, { reason });
}
