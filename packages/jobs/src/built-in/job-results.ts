import { CounterSet, MAX_PROGRAM_COUNTERS } from "@howdah/hadoop/jobs/counters";
import { compareNames } from "@howdah/hdfs/paths";
import { type CommittedFile, commitOutput } from "../commit-output.ts";
import type { Attempt, JobResources } from "./attempt.ts";
import type { Winner } from "./phase.ts";
import type { Segment } from "./shuffle-store.ts";
import type { Task } from "./task.ts";

type MapAttempt = Attempt & { readonly task: { readonly kind: "map" } };
type MapPlace = { readonly index: number; readonly split: { readonly path: string; readonly start: number } };

/** By input path and offset, so that values arrive in one order however the maps ran. */
export function inputOrder(a: MapPlace, b: MapPlace): number {
  return compareNames(a.split.path, b.split.path) || a.split.start - b.split.start || a.index - b.index;
}

export function reduceTasksFor(maps: readonly Attempt[], reducers: number): Task[] {
  const partitions = Array.from({ length: reducers }, (): Segment[] => []);
  for (const map of (maps as MapAttempt[]).toSorted((a, b) => inputOrder(a.task, b.task))) {
    for (const segment of map.segments.values()) partitions[segment.partition]!.push(segment);
  }
  return partitions.map((segments, index) => ({
    kind: "reduce",
    index,
    segments,
    inputBytes: segments.reduce((sum, segment) => sum + segment.lengthBytes, 0),
  }));
}

/** What the winning attempts of a job have left: counters, map output, and files to commit. */
export class JobResults {
  readonly counters = new CounterSet(MAX_PROGRAM_COUNTERS);
  private readonly winners: Attempt[] = [];
  /** Files are synced while other tasks run. */
  private readonly finishing: Promise<void>[] = [];

  constructor(private readonly job: JobResources) {}

  add({ attempt, counters }: Winner): void {
    this.counters.addRows(counters);
    this.winners.push(attempt);
    this.job.keeper?.add(attempt, counters);
    const finished = attempt.outputs.finish();
    // `commit` reports a failure.
    finished.catch(() => {});
    this.finishing.push(finished);
  }

  reduceTasks(): Task[] {
    return reduceTasksFor(this.winners, this.job.plan.taskJob.reducers);
  }

  /** Makes the output folder, whole. Gives its files. */
  commit(): Promise<CommittedFile[]> {
    const { plan, run } = this.job;
    const files = this.winners.flatMap((attempt) => attempt.outputs.files);
    const written = Promise.all(this.finishing);
    return commitOutput(run.fileSystem, plan, files, { signal: run.crew.signal, written });
  }

  /** Throws away whatever was not committed. */
  async discard(): Promise<void> {
    await Promise.allSettled(this.finishing);
    await Promise.all(this.winners.map((attempt) => attempt.outputs.discard()));
  }
}
