import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { isNote } from "@howdah/protocol/diagnoses/explain";
import { forStreaming } from "@howdah/protocol/diagnoses/streaming-advice";
import type { RunEvent, RunEventOf, Split } from "@howdah/protocol/run-event";
import type { TaskAdvice } from "@howdah/sandbox";
import type { JobPlan } from "../planning/plan-job.ts";
import { isRefusal, sourcePlacer } from "../run/problems.ts";
import { failureCause } from "./failure-cause.ts";
import { skippedInput } from "./input-advice.ts";
import { outputAdvice } from "./output-advice.ts";

const FRAMEWORK = "Map-Reduce Framework";
/** Below this, one busy reducer costs nothing. */
const LEAST_SKEWED_RECORDS = 50_000;

/** What the events have told of the current job. */
class JobSigns {
  readonly splits = new Map<string, Split | undefined>();
  /** By attempt. */
  readonly reducerRecords = new Map<string, number>();
  hasPrinted = false;
  end: RunEventOf<"job-ended"> | undefined;
}

/** Gathers a run's advice, to be told when it ends. It reads events and a few kilobytes for each job. */
export class RunAdvisor {
  private fromSource: readonly Advice[] = [];
  /** The first of each kind. */
  private readonly fromRun = new Map<Advice["id"], Advice>();
  /** Only the last job's order matters: the others' output is read by a program. */
  private lastJobNotes: Advice[] = [];
  private readonly problemIds = new Set<Advice["id"]>();
  private job = new JobSigns();

  constructor(private readonly isStreaming: boolean) {}

  /** Gives the event back, a problem with its likely cause. */
  see(event: RunEvent): RunEvent {
    const { job } = this;
    if (event.type === "job-started") this.job = new JobSigns();
    else if (event.type === "job-ended") job.end = event;
    else if (event.type === "output") job.hasPrinted ||= event.attemptId !== undefined;
    else if (event.type === "attempt-started") job.splits.set(event.attemptId, event.split);
    else if (event.type === "attempt-ended") {
      const records = event.counters[FRAMEWORK]?.["Reduce input records"];
      if (records) job.reducerRecords.set(event.attemptId, records);
    } else if (event.type === "problem") {
      const { problem } = event;
      const cause = failureCause(problem, job.splits.get(problem.attemptId ?? ""));
      this.problemIds.add(problem.id);
      return { ...event, problem: this.worded(cause ? { ...problem, cause: this.worded(cause) } : problem) };
    }
    return event;
  }

  addFromSource(advice: readonly Advice[]): void {
    this.fromSource = advice;
  }

  addFromTask({ id, details, place }: TaskAdvice, sourceMap: string): void {
    if (!this.fromRun.has(id)) this.add({ id, details, place: place && sourcePlacer(sourceMap)(place) });
  }

  async afterJob(plan: JobPlan, fileSystem: FileSystem): Promise<void> {
    const { end, hasPrinted } = this.job;
    if (end?.state !== "succeeded") return;
    const isEmpty = end.outputFiles.every((file) => file.lengthBytes === 0);
    if (hasPrinted && isEmpty) this.add({ id: "print-not-write", details: {}, path: plan.outputPath });
    this.addSkew(plan.taskJob.reducers);
    try {
      for (const advice of await skippedInput(plan, fileSystem)) this.add(advice);
      const found = await outputAdvice(plan, end.outputFiles, fileSystem);
      this.lastJobNotes = found.filter(isNote);
      for (const advice of found) if (!isNote(advice)) this.add(advice);
    } catch (error) {
      // A file that has gone meanwhile only means less advice.
      if (!isRefusal(error)) throw error;
    }
  }

  /** Each mistake once: not if it has failed the run, nor from the run if the source has shown it. */
  all(): Advice[] {
    const inSource = new Set(this.fromSource.map(({ id }) => id));
    const fromRun = [...this.fromRun.values(), ...this.lastJobNotes].filter(({ id }) => !inSource.has(id));
    const isCovered = ({ id }: Advice): boolean =>
      this.problemIds.has(id) || (id === "method-never-called" && this.problemIds.has("method-missing"));
    return [...this.fromSource, ...fromRun]
      .filter((advice) => !isCovered(advice))
      .map((advice) => this.worded(advice));
  }

  private worded<Diagnosis extends Pick<Advice, "id" | "details">>(diagnosis: Diagnosis): Diagnosis {
    return this.isStreaming ? forStreaming(diagnosis) : diagnosis;
  }

  private add(advice: Advice): void {
    if (!this.fromRun.has(advice.id)) this.fromRun.set(advice.id, advice);
  }

  private addSkew(reducers: number): void {
    const loads = [...this.job.reducerRecords].sort(([, a], [, b]) => b - a);
    const total = loads.reduce((sum, [, records]) => sum + records, 0);
    if (reducers < 2 || total < LEAST_SKEWED_RECORDS) return;
    const [attemptId, records] = loads[0]!;
    if (records / total < Math.max(0.5, Math.min(0.85, 3 / reducers))) return;
    const task = Number(attemptId.split("_").at(-2));
    this.add({
      id: "reducer-skew",
      details: { task, reducers, percent: Math.floor((100 * records) / total) },
    });
  }
}
