import type { Probe } from "@howdah/engine/observe/probe";
import { Configuration } from "@howdah/hadoop/conf/configuration";
import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Problem } from "@howdah/protocol/problem";
import { type Crew, type SandboxPool, type Worker, WorkerGone } from "@howdah/sandbox";
import { Attempt, type JobResources } from "../built-in/attempt.ts";
import { isSmall } from "../built-in/built-in-job.ts";
import { type Lane, Lanes } from "../built-in/lanes.ts";
import { type ScratchFolder, ShuffleStore } from "../built-in/shuffle-store.ts";
import type { Task } from "../built-in/task.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import { DEFAULT_LIMITS } from "../run/limits.ts";
import { isRefusal, ProblemError, problemOf } from "../run/problems.ts";
import { RunEvents } from "../run/run-events.ts";
import { type KeptJob, type Program, ReplayError, type TaskRecord } from "./job-record.ts";
import {
  copyToMemory,
  type MapOutput,
  type MapOutputShelf,
  mapOutputOf,
  memoryBytesOf,
} from "./map-output.ts";
import { keptFiles, keptLocalFiles, replayFileSystem } from "./replay-files.ts";

export interface ReplayOptions {
  readonly pool: SandboxPool;
  /** Whose turn and CPU time it takes, if not the job's owner's. */
  readonly user?: string;
  /** The HDFS of the job's owner. It is only read. */
  readonly fileSystem: FileSystem;
  readonly makeScratchFolder: () => Promise<ScratchFolder>;
  readonly signal?: AbortSignal | undefined;
  /** In place of the job's own, such as a build of the same sources that reports its steps. */
  readonly program?: Program | undefined;
  /** In place of the job's own, for a what-if. Its tasks have no hashes to be checked against. */
  readonly plan?: KeptJob["record"]["plan"] | undefined;
  /** For the job's own plan alone. */
  readonly shelf?: MapOutputShelf | undefined;
}

export interface TaskOptions {
  readonly probe?: Probe | undefined;
  /** The probe ends the task early, so its output is neither checked nor handed to reducers. */
  readonly isPartial?: boolean;
}

export interface ReplayedTask {
  /** What the probe's observer reported. It comes from the sandbox: check it before use. */
  readonly report: unknown;
  readonly counters: readonly CounterRow[];
  readonly files: readonly { readonly name: string; readonly lengthBytes: number }[];
  /** Why it failed. A task that succeeded in the job and fails now is a ReplayError instead. */
  readonly problem?: Problem | undefined;
}

/** Lets `work` run a kept job's tasks again. By the time this settles, nothing of the replay is left. */
export async function withReplay<Result>(
  kept: KeptJob,
  options: ReplayOptions,
  work: (replay: Replay) => Promise<Result>,
): Promise<Result> {
  const { pool, fileSystem, user = fileSystem.user, signal } = options;
  const crew = await pool.admit({ ...DEFAULT_LIMITS, user, signal });
  let replay: Replay | undefined;
  try {
    replay = new Replay(kept, options, crew);
    return await work(replay);
  } finally {
    await Promise.all([crew.close(), replay?.close()]);
  }
}

/** Runs tasks, never `main`. It throws their writes away, once it has checked them against the job's. */
export class Replay {
  readonly plan: JobPlan;
  /** The map output that an earlier replay has left, with which no map has to run for a reducer. */
  readonly shelved: MapOutput | undefined;
  private readonly job: JobResources;
  private readonly lanes: Lanes;
  private readonly waiting: (() => void)[] = [];
  private readonly running = new Set<Promise<unknown>>();
  private readonly records: ReadonlyMap<string, TaskRecord>;
  private readonly finishedMaps: Attempt[] = [];
  /** The first whole run of each map, whose output the reducers get. */
  private readonly maps = new Map<number, Promise<ReplayedTask>>();
  private mapOutput: Promise<MapOutput> | undefined;

  constructor(
    readonly kept: KeptJob,
    private readonly options: ReplayOptions,
    crew: Crew,
  ) {
    const { record } = kept;
    const { program = kept.program, plan = record.plan, pool, fileSystem } = options;
    const start = (): Worker =>
      crew.start(
        { role: "tasks", args: record.args, homeDirectory: fileSystem.workingDirectory },
        program.code,
      );
    const first = start();
    this.plan = { ...plan, conf: Configuration.fromRecord(plan.taskJob.configuration) };
    this.records = new Map(
      options.plan ? [] : record.tasks.map((task) => [`${task.kind} ${task.index}`, task]),
    );
    const run = {
      ...program,
      number: 0,
      args: record.args,
      fileSystem: replayFileSystem(kept, fileSystem),
      localFiles: keptLocalFiles(kept),
      limits: DEFAULT_LIMITS,
      events: new RunEvents(() => {}),
      crew,
      cores: isSmall(this.plan) ? 1 : pool.cores,
      driver: first,
      idleWorkers: [first],
      startTaskWorker: start,
      taskLogBytes: DEFAULT_LIMITS.taskLogBytes,
    };
    const shuffle = new ShuffleStore(options.makeScratchFolder, DEFAULT_LIMITS);
    this.job = { run, plan: this.plan, pinned: keptFiles(kept), shuffle };
    this.shelved = options.shelf?.get();
    this.lanes = new Lanes(run, false);
  }

  /** What the task did in the job itself, if it succeeded there and this is not a what-if. */
  recordOf(kind: Task["kind"], index: number): TaskRecord | undefined {
    return this.records.get(`${kind} ${index}`);
  }

  map(index: number, options: TaskOptions = {}): Promise<ReplayedTask> {
    const split = this.plan.splits[index];
    if (!split) return Promise.reject(noSuchTask("map", index));
    const feedsReducers = !options.isPartial && !this.maps.has(index);
    const replayed = this.run(
      { kind: "map", index, split, inputBytes: split.length },
      options,
      feedsReducers,
    );
    if (feedsReducers) this.maps.set(index, replayed);
    return replayed;
  }

  /** Unless their output is on the shelf, first runs the maps. Throws ProblemError if one of them fails. */
  async reduce(index: number, options: TaskOptions = {}): Promise<ReplayedTask> {
    this.mapOutput ??= this.findMapOutput();
    const task = (await this.mapOutput)[index];
    if (!task) throw noSuchTask("reduce", index);
    return this.run(task, options, false);
  }

  /** Call it after the crew has been told to close, which ends every task. */
  async close(): Promise<void> {
    await Promise.allSettled(this.running);
    await this.job.shuffle.close();
  }

  private async findMapOutput(): Promise<MapOutput> {
    const { shelf } = this.options;
    if (this.shelved) return this.shelved;
    const maps = await Promise.all(this.plan.splits.map((_, map) => this.maps.get(map) ?? this.map(map)));
    const problem = maps.find((map) => map.problem)?.problem;
    if (problem) throw new ProblemError(problem);
    const output = mapOutputOf(this.finishedMaps, this.plan.taskJob.reducers);
    if (shelf && memoryBytesOf(output) <= shelf.maxBytes) shelf.set(await copyToMemory(output));
    return output;
  }

  private run(task: Task, options: TaskOptions, feedsReducers: boolean): Promise<ReplayedTask> {
    const replayed = this.inLane((lane) => this.attempt(task, lane, options, feedsReducers));
    this.running.add(replayed);
    const forget = (): boolean => this.running.delete(replayed);
    replayed.then(forget, forget);
    return replayed;
  }

  private async inLane<Result>(work: (lane: Lane) => Promise<Result>): Promise<Result> {
    let lane: Lane | undefined;
    try {
      for (;;) {
        this.job.run.crew.signal.throwIfAborted();
        lane = this.lanes.take();
        if (lane) return await work(lane);
        await new Promise<void>((resolve) => this.waiting.push(resolve));
      }
    } finally {
      if (lane) this.lanes.giveBack(lane);
      this.waiting.shift()?.();
    }
  }

  private async attempt(
    task: Task,
    lane: Lane,
    options: TaskOptions,
    feedsReducers: boolean,
  ): Promise<ReplayedTask> {
    const record = this.recordOf(task.kind, task.index);
    const attempt = new Attempt(this.job, task, record?.attemptNumber ?? 0, lane.worker, lane.number);
    attempt.probe = options.probe;
    const isChecked = record !== undefined && !options.isPartial;
    try {
      const { counters } = await attempt.run();
      if (isChecked && record.digest !== attempt.digest.toString()) throw differs(task);
      await attempt.outputs.finish();
      if (feedsReducers) this.finishedMaps.push(attempt);
      return { report: attempt.report(), counters, files: attempt.outputs.files };
    } catch (error) {
      await attempt.outputs.discard();
      this.job.run.crew.signal.throwIfAborted();
      if (!(error instanceof ProblemError || error instanceof WorkerGone || isRefusal(error))) throw error;
      if (isChecked) throw error instanceof ProblemError ? differs(task) : new ProblemError(problemOf(error));
      const problem = { ...problemOf(error), attemptId: attempt.id };
      return { report: attempt.report(), counters: [], files: [], problem };
    }
  }
}

function noSuchTask(kind: Task["kind"], index: number): ReplayError {
  return new ReplayError("record-not-found", `The job has no ${kind} task ${index}.`);
}

function differs({ kind, index }: Task): ReplayError {
  return new ReplayError(
    "replay-differs",
    `Run again, ${kind} task ${index} did not write what it wrote in the job. The program may read the clock, or files that have changed.`,
    { kind, index },
  );
}
