import { Property } from "@howdah/hadoop/conf/properties";
import type { FileTree } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { openOverlay } from "@howdah/hdfs/overlay/open-overlay";
import { resolvePath } from "@howdah/hdfs/paths";
import { compilingOnce } from "@howdah/jobs/run/compiling-once";
import { isHostFault } from "@howdah/jobs/run/problems";
import type { Finding, ShakeReport, Trial, Verdict } from "@howdah/protocol/coach";
import type { Comparison } from "@howdah/protocol/comparison";
import type { Problem } from "@howdah/protocol/problem";
import { compareResults, TooLargeToCompare } from "../compare/compare-results.ts";
import { DOUBLE_ROUNDING, FLOAT_ROUNDING, type Rounding } from "../compare/likeness.ts";
import { missedIdea } from "./missed-idea.ts";
import { type FinishedJob, isJobOutput, type ScratchRequest, type ScratchRun } from "./scratch-run.ts";
import { TrialRuns } from "./trial-runs.ts";
import { type Freedom, hasCombiner, type TrialPlan, trialsFor } from "./trials.ts";

export interface ShakeRequest extends ScratchRequest {
  /** What `buildCompareWorker` wrote. */
  readonly compareWorkerPath: string;
  /** The report so far, after each run. */
  readonly onProgress?: (report: ShakeReport) => void;
}

export type FinalReport = ShakeReport & { verdict: Verdict };

/** Runs a program in the ways that Hadoop is free to choose, and compares its answers. Throws if aborted. */
export async function shake(request: ShakeRequest): Promise<FinalReport> {
  // Every run lies on this one, and so sees the same input and code even if the student changes them meanwhile.
  const shared = openOverlay({ ...request, limits: undefined });
  const sources = new Map<string, string | undefined>();
  const frozen: ShakeRequest = {
    ...request,
    fileSystem: shared.fileSystem,
    localFiles: shared.localFiles,
    compile: request.compile ?? compilingOnce(),
    readSource: (path) =>
      (sources.has(path) ? sources : sources.set(path, request.readSource(path))).get(path),
  };
  const runs = new TrialRuns(frozen);
  try {
    return await new Shaking(frozen, sources, runs).run();
  } finally {
    await runs.close();
    await shared.close();
  }
}

/** A run that a variation made too large for the host says nothing of the program's answer. */
function isHostLimit(problem: Problem): boolean {
  const { id, errorName } = problem;
  return isHostFault(problem) || id.endsWith("-limit") || errorName === "QuotaExceededException";
}

/** No more than the program's own types and code can explain. */
function roundingOf(jobs: readonly FinishedJob[], sources: readonly (string | undefined)[]): Rounding {
  const usesFloat = jobs.some(({ plan }) =>
    JSON.stringify(plan.taskJob.code.types).includes('"FloatWritable"'),
  );
  const allowsLastDigit = sources.some((text) =>
    /toFixed|toPrecision|Math\.(round|floor|trunc|ceil)|\bround\(|[:%]\d*\.\d+f/.test(text ?? ""),
  );
  return { ...(usesFloat ? FLOAT_ROUNDING : DOUBLE_ROUNDING), allowsLastDigit };
}

class Shaking {
  private readonly report: ShakeReport = {
    trials: [{ id: "first", outcome: "waiting" }],
    findings: [],
    advice: [],
  };
  private first!: ScratchRun;
  private rounding!: Rounding;
  private withoutCombiner: ScratchRun | undefined;

  constructor(
    private readonly request: ShakeRequest,
    private readonly sources: ReadonlyMap<string, string | undefined>,
    private readonly runs: TrialRuns,
  ) {}

  async run(): Promise<FinalReport> {
    const { report } = this;
    this.tell();
    this.first = await this.firstRun();
    const { exitCode, problems, printed, advice, jobs } = this.first;
    report.advice = [...advice];
    report.trials = [];
    if (exitCode !== 0)
      return { ...report, verdict: "cannot-run", failure: { exitCode, problems: [...problems], printed } };
    if (jobs.length === 0) return { ...report, verdict: "no-job" };

    this.rounding = roundingOf(jobs, [...this.sources.values()]);
    const plans = trialsFor(jobs);
    report.trials = [
      { id: "first", outcome: "ran" },
      ...plans.map(({ id }): Trial => ({ id, outcome: "waiting" })),
    ];
    const nextRun = this.runs.startAhead(plans.map(({ variation }) => variation));
    for (const [index, plan] of plans.entries()) {
      this.tell();
      const trial = report.trials[index + 1]!;
      await this.try(plan, trial, await nextRun());
      if (plan.id !== "again" || trial.outcome !== "changed") continue;
      // Every other trial would differ too, and be blamed for it.
      report.trials.length = index + 2;
      break;
    }
    return { ...report, verdict: report.findings.some((finding) => finding.isFailure) ? "changes" : "holds" };
  }

  private tell(): void {
    this.request.onProgress?.(structuredClone(this.report));
  }

  /** A driver may itself refuse, or fail to copy over, the output of its last run. That is its last argument. */
  private async firstRun(): Promise<ScratchRun> {
    const run = await this.runs.start();
    const { fileSystem, localFiles, args } = this.request;
    const isRefusal = run.exitCode !== 0 && run.problems.every(({ attemptId }) => attemptId === undefined);
    if (!isRefusal || args.length === 0) return run;
    const removed = await Promise.all(
      [fileSystem, localFiles].map((tree) => removeOutput(tree, args.at(-1)!)),
    );
    const second = removed.includes(true) ? await this.runs.start() : run;
    return second.exitCode === 0 ? second : run;
  }

  private async try(plan: TrialPlan, trial: Trial, run: ScratchRun): Promise<void> {
    const firstJob = run.jobs[0]?.plan;
    Object.assign(trial, { maps: firstJob?.splits.length, reduces: firstJob?.taskJob.reducers });
    if (plan.id === "no-combiner" && run.exitCode === 0) this.withoutCombiner = run;
    try {
      trial.outcome = await this.judge(plan, trial, run);
    } catch (error) {
      if (!(error instanceof TooLargeToCompare)) throw error;
      trial.outcome = "skipped";
    }
    if (run !== this.withoutCombiner) await this.runs.release(run);
  }

  private async judge(plan: TrialPlan, trial: Trial, run: ScratchRun): Promise<Trial["outcome"]> {
    if (run.problems.some(isHostLimit)) return "skipped";
    const comparison = run.exitCode === 0 ? await this.compareAnswers(this.first, run) : undefined;
    if (comparison?.changedKeys === 0) {
      if (!comparison.reordering) return comparison.roundedLines > 0 ? "rounded" : "same";
      const advice = missedIdea("order-inside-line", this.first.jobs.at(-1)!.plan, this.request);
      this.add({
        advice,
        isFailure: false,
        trial,
        difference: comparison.reordering,
        changedKeys: comparison.reorderedLines,
      });
      return "noted";
    }
    const freedom = await this.blame(plan);
    const culprit = await this.firstChangedJob(run, freedom);
    const splitGroup =
      freedom === "reducers" && [...this.first.advice, ...run.advice].find(({ id }) => id === "group-split");
    const isFailure = freedom !== "reducers";
    this.add({
      advice: splitGroup || missedIdea(freedom, culprit.plan, this.request),
      isFailure,
      trial,
      difference: comparison?.changes[0],
      changedKeys: comparison?.changedKeys ?? 0,
      problem: comparison ? undefined : run.problems[0],
    });
    return isFailure ? "changed" : "noted";
  }

  /** Each idea is told once, with the first change that showed it. */
  private add(finding: Finding): void {
    const { findings, advice } = this.report;
    if (!findings.some((other) => other.advice.id === finding.advice.id)) findings.push(finding);
    this.report.advice = advice.filter(({ id }) => id !== finding.advice.id);
  }

  /** Other splits also hand the combiner other parts of a key's values. Without it, do they still matter? */
  private async blame({ freedom, variation }: TrialPlan): Promise<Freedom> {
    if (freedom !== "splits" || !this.withoutCombiner) return freedom;
    const run = await this.runs.start({ ...variation, tasks: { combinerPasses: 0 } });
    const isSame =
      run.exitCode === 0 && (await this.compareAnswers(this.withoutCombiner, run)).changedKeys === 0;
    await this.runs.release(run);
    return isSame ? "combiner" : "splits";
  }

  private async firstChangedJob(run: ScratchRun, freedom: Freedom): Promise<FinishedJob> {
    const suspects = [...this.first.jobs.entries()].filter(
      ([, job]) => freedom !== "combiner" || hasCombiner(job),
    );
    for (const [index, job] of suspects.slice(0, -1)) {
      const other = run.jobs[index];
      if (!other || (await this.compare(job, other)).changedKeys > 0) return job;
    }
    return suspects.at(-1)![1];
  }

  /** The gravest difference. Rounding may change how many rounds a program takes; then only the last counts. */
  private async compareAnswers(
    { answer: left }: ScratchRun,
    { answer: right }: ScratchRun,
  ): Promise<Comparison> {
    const found: Comparison[] = [];
    for (let back = 1; back <= (left.length === right.length ? left.length : 1); back++)
      found.push(await this.compare(left.at(-back)!, right.at(-back)));
    const gravest = (["changedKeys", "reorderedLines", "roundedLines"] as const)
      .map((count) => found.find((comparison) => comparison[count] > 0))
      .find((comparison) => comparison !== undefined);
    return gravest ?? found[0]!;
  }

  private compare(left: FinishedJob, right: FinishedJob | undefined): Promise<Comparison> {
    const { compareWorkerPath: workerPath, makeScratchFolder, signal } = this.request;
    const { conf, taskJob } = left.plan;
    return compareResults(left.files, right?.files ?? [], {
      workerPath,
      makeScratchFolder,
      signal,
      separator: (taskJob.outputFormat === "text" && conf.get(Property.outputSeparator)) || undefined,
      rounding: this.rounding,
      mostChanges: 1,
    });
  }
}

async function removeOutput(tree: FileTree, argument: string): Promise<boolean> {
  try {
    const path = resolvePath(tree.workingDirectory, argument);
    return (await isJobOutput(tree, path)) && (await tree.delete(path, true));
  } catch (error) {
    if (error instanceof FileSystemError) return false;
    throw error;
  }
}
