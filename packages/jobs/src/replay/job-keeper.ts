import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import type { FileReader, PinnedFiles } from "@howdah/hdfs/file-system";
import type { Attempt } from "../built-in/attempt.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import type { Run } from "../run/run.ts";
import { type KeepJob, MAX_COPIED_MEGABYTES, type ReadFile, type TaskRecord } from "./job-record.ts";
import { inputRecordCount, taskCount } from "./task-count.ts";

const MAX_OPENED_FILES = 1000;

/** Notes, while a job runs, what a replay of it will need. */
export class JobKeeper {
  private readonly tasks: TaskRecord[] = [];
  private readonly copies: ReadFile[] = [];
  private readonly uncopiedPaths: string[] = [];
  private roomBytes = MAX_COPIED_MEGABYTES << 20;
  private readonly opened = new Map<string, PinnedFiles>();
  private readonly pins: PinnedFiles[] = [];
  private readonly pinnedPaths: ReadonlySet<string>;

  constructor(
    private readonly run: Run,
    private readonly plan: JobPlan,
    private readonly pinned: PinnedFiles,
    private readonly keep: KeepJob,
  ) {
    const cached = plan.cacheFiles.filter((file) => !file.isLocal).map((file) => file.path);
    this.pinnedPaths = new Set([...plan.inputFiles, ...cached]);
  }

  /** Call it before the tasks start. */
  async copyPlannedFiles(): Promise<void> {
    const { run, plan, pinned } = this;
    for (const { path } of plan.cacheFiles.filter((file) => file.isLocal))
      await this.copy(run.localFiles, path, true);
    for (const path of this.pinnedPaths) {
      if (!pinned.blobIds?.has(path)) await this.copy(pinned, path, false);
    }
  }

  /** Opens a file for a task's own FileSystem call, and holds on to the first version that is read. */
  async open(path: string): Promise<FileReader> {
    const { opened, run } = this;
    if (opened.has(path) || opened.size >= MAX_OPENED_FILES) return run.fileSystem.open(path);
    const pin = await run.fileSystem.pin([path]);
    this.pins.push(pin);
    if (!opened.has(path)) {
      opened.set(path, pin);
      if (!pin.blobIds?.has(path) && !this.pinnedPaths.has(path)) await this.copy(pin, path, false);
    }
    return pin.open(path);
  }

  add(attempt: Attempt, counters: readonly CounterRow[]): void {
    const { kind, index } = attempt.task;
    this.tasks.push({
      kind,
      index,
      attemptNumber: attempt.number,
      digest: attempt.digest.toString(),
      files: attempt.outputs.files.map((file) => file.name),
      inputRecords: inputRecordCount(counters, kind),
      outputRecords: taskCount(counters, kind === "map" ? "MAP_OUTPUT_RECORDS" : "REDUCE_OUTPUT_RECORDS"),
    });
  }

  async close(hasSucceeded: boolean): Promise<void> {
    const { run, tasks, uncopiedPaths } = this;
    const { conf: _conf, ...plan } = this.plan;
    const blobIds = new Map(
      [...this.opened.values(), this.pinned].flatMap((pin) => [...(pin.blobIds ?? [])]),
    );
    this.keep({
      record: { plan, args: run.args, hasSucceeded, tasks, uncopiedPaths },
      program: { code: run.code, sourceMap: run.sourceMap },
      files: [
        ...[...blobIds].map(([path, blobId]): ReadFile => ({ isLocal: false, path, blobId })),
        ...this.copies,
      ],
    });
    await Promise.all(this.pins.map((pin) => pin.release()));
  }

  private async copy(files: Pick<PinnedFiles, "open">, path: string, isLocal: boolean): Promise<void> {
    const reader = await files.open(path);
    try {
      if (reader.lengthBytes > this.roomBytes) {
        this.uncopiedPaths.push(path);
        return;
      }
      this.roomBytes -= reader.lengthBytes;
      const bytes = new Uint8Array(reader.lengthBytes);
      await reader.read(bytes, 0);
      this.copies.push({ isLocal, path, bytes });
    } finally {
      await reader.close();
    }
  }
}
