import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import type { FileReader, PinnedFiles } from "@howdah/hdfs/file-system";
import type { Attempt } from "../built-in/attempt.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import type { Run } from "../run/run.ts";
import type { KeepJob, ReadFile, TaskRecord } from "./job-record.ts";
import { inputRecordCount, taskCount } from "./task-count.ts";

/** Files from `-files` are not blobs, so they have to be copied. */
const MAX_LOCAL_BYTES = 8 << 20;
const MAX_OPENED_FILES = 1000;

/** Notes, while a job runs, what a replay of it will need. */
export class JobKeeper {
  private readonly tasks: TaskRecord[] = [];
  private readonly localFiles: ReadFile[] = [];
  private readonly opened = new Map<string, PinnedFiles>();
  private readonly pins: PinnedFiles[] = [];

  constructor(
    private readonly run: Run,
    private readonly plan: JobPlan,
    private readonly pinned: PinnedFiles,
    private readonly keep: KeepJob,
  ) {}

  async readLocalFiles(): Promise<void> {
    let roomBytes = MAX_LOCAL_BYTES;
    for (const { path } of this.plan.cacheFiles.filter((file) => file.isLocal)) {
      const reader = await this.run.localFiles.open(path);
      try {
        if (reader.lengthBytes > roomBytes) continue;
        roomBytes -= reader.lengthBytes;
        const bytes = new Uint8Array(reader.lengthBytes);
        await reader.read(bytes, 0);
        this.localFiles.push({ isLocal: true, path, bytes });
      } finally {
        await reader.close();
      }
    }
  }

  /** Opens a file for a task's own FileSystem call, and holds on to the first version that is read. */
  async open(path: string): Promise<FileReader> {
    const { opened, run } = this;
    if (opened.has(path) || opened.size >= MAX_OPENED_FILES) return run.fileSystem.open(path);
    const pin = await run.fileSystem.pin([path]);
    this.pins.push(pin);
    opened.set(path, pin);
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
    const { run, tasks } = this;
    const { conf: _conf, ...plan } = this.plan;
    const blobIds = new Map(
      [...this.opened.values(), this.pinned].flatMap((pin) => [...(pin.blobIds ?? [])]),
    );
    this.keep({
      record: { plan, args: run.args, hasSucceeded, tasks },
      program: { code: run.code, sourceMap: run.sourceMap },
      files: [
        ...[...blobIds].map(([path, blobId]): ReadFile => ({ isLocal: false, path, blobId })),
        ...this.localFiles,
      ],
    });
    await Promise.all(this.pins.map((pin) => pin.release()));
  }
}
