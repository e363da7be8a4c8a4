import { Property } from "@howdah/hadoop/conf/properties";
import type { JobOutcome } from "@howdah/hadoop/runtime";
import type { Fault } from "@howdah/protocol/failures";
import type { EndState, RunEventOf } from "@howdah/protocol/run-event";
import { counterReport } from "../counter-report.ts";
import { jobStarted } from "../job-started.ts";
import { inputBytesOf } from "../planning/input-bytes.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import type { FaultRefusal } from "../run/faults.ts";
import { ProblemError, problemOf } from "../run/problems.ts";
import type { JobResources } from "./attempt.ts";
import { JobResults } from "./job-results.ts";
import { Lanes } from "./lanes.ts";
import { Phase } from "./phase.ts";
import { SLOW_MOTION_LANES, slowMotionMs } from "./slow-motion.ts";
import type { Task } from "./task.ts";

export const BUILT_IN = "built-in";

const PROGRESS_INTERVAL_MS = 200;
const MAX_UBER_INPUT_BYTES = 2 ** 20;
const MAX_UBER_TASKS = 64;

/** Hadoop's uber mode: the driver runs a small job's tasks itself, which saves starting workers. */
export function isSmall({ conf, splits, taskJob }: JobPlan): boolean {
  const isLight =
    inputBytesOf(splits) < MAX_UBER_INPUT_BYTES && splits.length + taskJob.reducers <= MAX_UBER_TASKS;
  return isLight && conf.getBoolean(Property.uber, true);
}

/** One job on this machine's own sandboxes: maps, reduces, commit. */
export class BuiltInJob {
  private readonly id: string;
  private readonly lanes: Lanes;
  private readonly results: JobResults;
  private readonly phases: Phase[] = [];

  constructor(private readonly job: JobResources) {
    this.id = `job_${job.plan.stamp}`;
    const { run, plan } = job;
    run.crew.isHeld = slowMotionMs(job) > 0;
    this.lanes = run.crew.isHeld
      ? new Lanes(run, false, SLOW_MOTION_LANES)
      : new Lanes(run, isSmall(plan), run.cores, job.lender);
    this.results = new JobResults(job);
  }

  async run(): Promise<JobOutcome> {
    const { run } = this.job;
    if (run.faults) run.faults.target = this;
    this.announce();
    const timer = setInterval(() => {
      // Nothing would be left to hear how the job ends.
      if (!run.driver.isAlive && !this.lanes.isUber) this.phases.at(-1)?.fail(run.driver.gone);
      this.phases.at(-1)?.dispatch();
      this.reportProgress();
    }, PROGRESS_INTERVAL_MS);
    try {
      const outputFiles = await this.runTasksAndCommit().finally(() => clearInterval(timer));
      return this.end("succeeded", outputFiles);
    } catch (error) {
      await this.results.discard();
      const { signal } = run.crew;
      if (signal.aborted) {
        this.end(signal.reason.reason.kind === "stopped" ? "killed" : "failed");
        throw signal.reason;
      }
      const problem = problemOf(error);
      // Without its driver the run is over too, and it reports the problem as its own.
      if (run.driver.isAlive) run.events.emit({ type: "problem", problem, jobId: this.id });
      const outcome = this.end("failed");
      if (run.driver.isAlive) return outcome;
      throw new ProblemError(problem);
    } finally {
      run.crew.isHeld = false;
      if (run.faults) run.faults.target = undefined;
    }
  }

  cause(fault: Fault, attemptId: string): FaultRefusal | undefined {
    // Its only worker is the driver, which nothing could replace.
    if (this.lanes.isUber) return "uber-job";
    return this.phases.at(-1)?.cause(fault, attemptId) ? undefined : "attempt-not-running";
  }

  private async runTasksAndCommit(): Promise<RunEventOf<"job-ended">["outputFiles"]> {
    await this.runTasks().finally(() => this.job.lender?.dismissWorkers());
    return this.results.commit();
  }

  private async runTasks(): Promise<void> {
    const { splits, taskJob } = this.job.plan;
    await this.job.lender?.prepare(this.job.shuffle);
    await this.runPhase(
      splits.map((split, index) => ({ kind: "map", index, split, inputBytes: split.length })),
    );
    const reduces = this.results.reduceTasks();
    this.job.run.variation?.onShuffle?.(reduces.reduce((sum, task) => sum + task.inputBytes, 0));
    if (taskJob.reducers > 0) await this.runPhase(reduces);
  }

  private async runPhase(tasks: readonly Task[]): Promise<void> {
    const phase = new Phase(this.job, this.lanes, tasks, (winner) => this.results.add(winner));
    this.phases.push(phase);
    await phase.run();
    this.reportProgress();
  }

  private announce(): void {
    const { plan, run } = this.job;
    run.events.emit(jobStarted(plan, BUILT_IN, this.lanes.isUber));
  }

  private reportProgress(): void {
    const [maps, reduces] = this.phases;
    this.job.run.events.emit({
      type: "job-progress",
      jobId: this.id,
      mapProgress: maps?.progress ?? 0,
      reduceProgress: reduces?.progress ?? 0,
      running: [...((reduces ?? maps)?.running ?? [])].map(({ attempt: { id, progress, status } }) => ({
        attemptId: id,
        progress,
        status,
      })),
    });
  }

  private end(state: EndState, outputFiles: RunEventOf<"job-ended">["outputFiles"] = []): JobOutcome {
    const counters = this.results.counters.rows();
    this.job.run.events.emit({
      type: "job-ended",
      jobId: this.id,
      state,
      counters: counterReport(counters),
      outputFiles,
    });
    return { jobId: this.id, succeeded: state === "succeeded", counters };
  }
}
