import { CounterSet, MAX_PROGRAM_COUNTERS } from "@howdah/hadoop/jobs/counters";
import type { JobOutcome } from "@howdah/hadoop/runtime";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Fault } from "@howdah/protocol/failures";
import type { EndState, RunEvent } from "@howdah/protocol/run-event";
import { type CommittedFile, commitOutput, committedFiles } from "../commit-output.ts";
import { counterReport } from "../counter-report.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import type { FaultRefusal } from "../run/faults.ts";
import { ProblemError, problemOf } from "../run/problems.ts";
import type { Application, ApplicationState } from "./application.ts";
import { AttemptBoard, type Audience, withoutStack } from "./attempt-board.ts";
import type { JobFolder } from "./job-folder.ts";
import { JobWatch } from "./job-watch.ts";
import { killApplication } from "./kill-application.ts";
import { placeOfAttempt } from "./messages.ts";
import { Patience } from "./patience.ts";
import { isUber } from "./submit/job-properties.ts";
import { unfitCluster } from "./submit/site.ts";

export interface YarnJobParts {
  readonly application: Application;
  readonly folder: JobFolder;
  readonly fileSystem: FileSystem;
  readonly plan: JobPlan;
  readonly audience: Audience;
  /** Ends the job. Its reason is then thrown. */
  readonly signal: AbortSignal;
  /** Whether a user asked for that, as opposed to a limit. */
  readonly isStopped: () => boolean;
  /** This process is going away, and the job is to go on for another to find. */
  readonly leaving: AbortSignal | undefined;
  /** The job's events from before a restart. */
  readonly told?: readonly RunEvent[];
}

/** A job on YARN, from its submission to its committed output. */
export class YarnJob {
  private readonly id: string;
  private readonly board: AttemptBoard;
  private readonly counters = new CounterSet(MAX_PROGRAM_COUNTERS);
  private hasLeftYarn = false;

  constructor(private readonly parts: YarnJobParts) {
    this.id = `job_${parts.plan.stamp}`;
    this.board = new AttemptBoard(parts.plan, parts.audience, parts.told ?? []);
  }

  /** Submits `spec`, if there is one, and tells the job's events up to `job-ended`. */
  async run(spec?: unknown): Promise<JobOutcome> {
    const { application, folder, audience, signal, leaving, isStopped } = this.parts;
    if (audience.faults) audience.faults.target = this;
    try {
      return this.end("succeeded", await this.runAndCommit(spec));
    } catch (error) {
      if (leaving?.aborted) throw error;
      if (!signal.aborted)
        audience.events.emit({ type: "problem", problem: problemOf(error), jobId: this.id });
      if (!this.hasLeftYarn) await killApplication(application, audience.events);
      const wasKilled = signal.aborted ? isStopped() : error instanceof KilledOnCluster;
      const outcome = this.end(wasKilled ? "killed" : "failed");
      signal.throwIfAborted();
      return outcome;
    } finally {
      if (audience.faults) audience.faults.target = undefined;
      // Until the job's end is on record, the next process needs the folder. What cannot be removed now
      // is cleared away by one of the user's later jobs.
      if (!leaving?.aborted) await folder.remove().catch(() => {});
    }
  }

  cause(fault: Fault, attemptId: string): FaultRefusal | undefined {
    const { application, plan, audience } = this.parts;
    if (fault === "slow") return "cluster-job";
    if (isUber(plan)) return "uber-job";
    if (!this.board.isRunning(attemptId)) return "attempt-not-running";
    application.killAttempt(placeOfAttempt(attemptId)).catch((error: unknown) => {
      audience.events.print("stderr", `${attemptId} could not be killed. ${problemOf(error).message}\n`);
    });
    return undefined;
  }

  private async runAndCommit(spec: unknown): Promise<CommittedFile[]> {
    const { application, folder, fileSystem, plan, audience, signal, told } = this.parts;
    const { board } = this;
    const patience = new Patience(audience.events, signal);
    const insist = patience.insist.bind(patience);
    if (spec) await insist(() => application.submit(spec));
    const last = await new JobWatch(application, folder, board, audience.events, signal).untilEnd();
    this.hasLeftYarn = true;
    // YARN forgets old applications. The reports still say whether every task was done.
    if ((last && last.finalStatus !== "SUCCEEDED") || !board.isComplete) throw this.failureOf(last);
    for (const { counters } of board.results) this.counters.addRows(counters);
    const files = board.results
      .flatMap((result) => result.files)
      .map((file) => ({ ...file, staged: folder.stagedAt(file.stagedPath) }));
    if (told && (await insist(() => folder.hasCommitted(plan.outputPath))))
      return committedFiles(plan, files);
    // Until it moves a file the commit can start again. From then on, each of its steps waits by itself.
    return insist(() => commitOutput(fileSystem, plan, files, { signal, insist, committer: folder }));
  }

  private failureOf(last: ApplicationState | undefined): Error {
    const { id } = this.parts.application;
    if (!last) return unfitCluster(`The ResourceManager does not know ${id}. It may have been restarted.`);
    const reason = withoutStack(last.diagnostics ?? "");
    if (last.finalStatus === "KILLED")
      return new KilledOnCluster(problemOf(unfitCluster(`${id} was killed on the cluster. ${reason}`)));
    const { lastFailure } = this.board;
    return lastFailure ? new ProblemError(lastFailure) : unfitCluster(`${id} has failed. ${reason}`);
  }

  private end(state: EndState, outputFiles: CommittedFile[] = []): JobOutcome {
    const counters = state === "succeeded" ? this.counters.rows() : this.countersSoFar();
    const { id: jobId, board, parts } = this;
    board.endAll();
    if (state === "succeeded") board.tellProgress();
    parts.audience.events.emit({
      type: "job-ended",
      jobId,
      state,
      counters: counterReport(counters),
      outputFiles,
    });
    return { jobId, succeeded: state === "succeeded", counters };
  }

  private countersSoFar(): JobOutcome["counters"] {
    return new CounterSet().addRows(this.board.results.flatMap((result) => result.counters)).rows();
  }
}

class KilledOnCluster extends ProblemError {}
