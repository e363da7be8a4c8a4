import { EventEmitter, once } from "node:events";
import { setImmediate, setTimeout } from "node:timers/promises";
import { actorOf, type User } from "@howdah/protocol/accounts";
import type { Fault } from "@howdah/protocol/failures";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { JobFilter, JobPage, RunBatch, RunOrigin, RunRequest, RunSummary } from "@howdah/protocol/runs";
import type { DataFolder } from "@howdah/storage";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import type { ActiveRun } from "./active-run.ts";
import { adoptRun, clusterJobOf } from "./adopt-run.ts";
import { findJobs, requireJob } from "./job-store.ts";
import {
  failCutShortRun,
  findRun,
  readBatch,
  recentRuns,
  requestStop,
  type UnfinishedRun,
  unfinishedRuns,
} from "./run-store.ts";
import { type RunOptions, startRun } from "./start-run.ts";

/** Waiting or running, for one user, in this server. */
export const MAX_UNFINISHED_RUNS = 8;
const RECOVERY_INTERVAL_MS = 1000;
/** Lists wait this long after a change, so that they stay out of the way of a small run's result. */
const LIST_DELAY_MS = 200;

const FAULT_REFUSALS = {
  "attempt-not-running": "That attempt is not running any more.",
  "uber-job": "The tasks of this job run in its driver (uber mode). Run it in slow motion instead.",
  "cluster-job": "Only a task on the built-in location can be slowed.",
  "run-elsewhere": "Tasks of a run that was started with howdah run cannot be killed or slowed from here.",
};

/** The loops that wait check their signal themselves. */
function ignoreAbort(): void {}

/** The runs of every process on the data folder, each seen only by its own user. */
export class RunService {
  private readonly active = new Map<number, { readonly userId: number; readonly run: ActiveRun }>();
  /** An event, named by a user's id, says that this user's runs may have moved on. */
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly stopWatching: () => void;
  private readonly recoveryTimer: NodeJS.Timeout;
  private isClosing = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly context: Pick<FeatureContext, "projects" | "fileSystemOf" | "locations" | "quotas">,
    private readonly sandboxes: Pick<RunOptions, "pool" | "limits">,
  ) {
    this.recover();
    this.recoveryTimer = setInterval(() => this.recover(), RECOVERY_INTERVAL_MS).unref();
    this.stopWatching = folder.watch(() => this.wakeEveryone());
  }

  start(user: User, request: RunRequest, origin: RunOrigin): RunSummary {
    const unfinished = [...this.active.values()].filter(({ userId }) => userId === actorOf(user).id).length;
    if (unfinished >= MAX_UNFINISHED_RUNS) {
      const message = `You already have ${unfinished} runs waiting or running. Stop one, or wait for one to end.`;
      throw new ApiError(429, "too-many-runs", message, { limit: MAX_UNFINISHED_RUNS });
    }
    const wake = (): void => this.wake(user);
    const { projects, fileSystemOf, locations, quotas } = this.context;
    const readSource = projects.sources(user, request.projectId, request.unsavedSources);
    const { location = BUILT_IN_LOCATION } = request;
    const cluster = location === BUILT_IN_LOCATION ? undefined : locations.locationOf(user, location);
    quotas.countRun(user);
    const run = startRun(this.folder, {
      ...request,
      cluster,
      readSource,
      fileSystem: fileSystemOf(user),
      localFiles: projects.fileTree(user, request.projectId),
      user,
      origin,
      ...this.sandboxes,
      onBatch: wake,
    });
    this.hold(user, run);
    wake();
    return run.summary;
  }

  get(user: User, runId: number): RunSummary {
    const run = findRun(this.folder, user, runId);
    if (!run) throw new ApiError(404, "run-not-found", `You have no run number ${runId}.`, { runId });
    return run;
  }

  stop(user: User, runId: number): void {
    this.get(user, runId);
    const active = this.active.get(runId);
    if (active) active.run.stop();
    else requestStop(this.folder, runId);
  }

  causeFault(user: User, runId: number, attemptId: string, fault: Fault): void {
    const { state } = this.get(user, runId);
    const faults = this.active.get(runId)?.run.faults;
    const absence = state === "running" ? "run-elsewhere" : "attempt-not-running";
    const refusal = faults ? faults.cause(fault, attemptId) : absence;
    if (refusal) throw new ApiError(409, refusal, FAULT_REFUSALS[refusal]);
  }

  listJobs(user: User, filter: JobFilter): JobPage {
    return findJobs(this.folder, user, filter);
  }

  /** Stops the run that is waiting for the job. A job that has ended is left alone, and so is its run. */
  killJob(user: User, jobId: string): void {
    const job = requireJob(this.folder, user, jobId);
    if (job.state === "running") this.stop(user, job.runId);
  }

  /** The events numbered above `after`, at the reader's pace, until the run ends or `signal` aborts. */
  async *follow(user: User, runId: number, after: number, signal: AbortSignal): AsyncGenerator<RunBatch> {
    const active = this.active.get(runId)?.run;
    let lastNumber = after;
    while (!signal.aborted) {
      // Read before the events are: another process may store the last of them in between.
      const { state } = this.get(user, runId);
      const batch = readBatch(this.folder, runId, lastNumber) ?? active?.unsavedAfter(lastNumber);
      if (batch) {
        yield batch;
        if (batch.events.at(-1)?.type === "ended") return;
        lastNumber = batch.lastNumber;
        await setImmediate();
      } else if (state === "queued" || state === "running") await this.nextChange(user, signal);
      else return;
    }
  }

  /** The user's latest runs, at once and after each change, until `signal` aborts. */
  async *followRecent(user: User, signal: AbortSignal): AsyncGenerator<RunSummary[]> {
    let shown = "";
    while (!signal.aborted) {
      const runs = recentRuns(this.folder, user);
      const current = JSON.stringify(runs);
      if (current === shown) await this.nextChange(user, signal);
      else yield runs;
      shown = current;
      await setTimeout(LIST_DELAY_MS, undefined, { signal }).catch(ignoreAbort);
    }
  }

  /** Ends this server's runs, which then show as cut short. Those with a job on a cluster wait for the next server. */
  async close(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.recoveryTimer);
    this.stopWatching();
    const runs = [...this.active.values()].map(({ run }) => run);
    for (const run of runs) run.abandon();
    await Promise.all(runs.map((run) => run.finished));
    this.recover();
  }

  private async nextChange(user: User, signal: AbortSignal): Promise<void> {
    await once(this.changes, String(user.id), { signal }).catch(ignoreAbort);
  }

  private hold(user: User, run: ActiveRun): void {
    this.active.set(run.summary.id, { userId: actorOf(user).id, run });
    void run.finished.then(() => this.active.delete(run.summary.id));
  }

  private wake(user: User): void {
    this.changes.emit(String(user.id));
  }

  private wakeEveryone(): void {
    for (const name of this.changes.eventNames()) if (name !== "error") this.changes.emit(name);
  }

  /** Takes over or fails the runs that nobody is executing any longer. */
  private recover(): void {
    const { leases } = this.folder;
    try {
      for (const orphan of unfinishedRuns(this.folder)) {
        const { id, leaseId } = orphan;
        if (leaseId === leases.ownId ? this.active.has(id) : leases.isAlive(leaseId)) continue;
        const jobId = clusterJobOf(this.folder, id);
        if (jobId && this.isClosing) continue;
        // A run of this server's own has ended, and only its end could not be stored.
        if (jobId && leaseId !== leases.ownId) this.adopt(orphan, jobId);
        else failCutShortRun(this.folder, id);
        this.folder.tidySoon();
        this.wakeEveryone();
      }
    } catch (error) {
      // The next round tries again.
      process.emitWarning(`Could not close an unfinished run: ${(error as Error).message}`);
    }
  }

  private adopt(orphan: UnfinishedRun, jobId: string): void {
    const user = { id: orphan.userId, name: orphan.userName };
    const run = adoptRun(this.folder, {
      ...{ orphan, jobId, user },
      locationOf: (name) => this.context.locations.locationOf(user, name),
      onBatch: () => this.wake(user),
    });
    if (run) this.hold(user, run);
  }
}
