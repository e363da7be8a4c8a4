import { setTimeout } from "node:timers/promises";
import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import { WorkPool } from "@howdah/hdfs/work-pool";
import { ProblemError } from "../run/problems.ts";
import type { RunEvents } from "../run/run-events.ts";
import type { Application, ApplicationState, HadoopAttempt, Witness } from "./application.ts";
import type { AttemptBoard } from "./attempt-board.ts";
import type { JobFolder } from "./job-folder.ts";
import { placeOfAttempt, type Report } from "./messages.ts";
import { Patience } from "./patience.ts";

const LOOK_INTERVAL_MS = 300;
const WAITING_INTERVAL_MS = 1000;
/** Asking the master costs the cluster more than the rest, and a small job ends before it is due. */
const MASTER_INTERVAL_MS = 2000;
const WITNESS_TIMEOUT_MS = 20_000;
const QUEUE_NOTICE_MS = 30_000;
/** A share of WorkPool's bytes, which keeps some sixteen requests going at once. */
const REQUEST_WEIGHT = 256 * 1024;

/** Follows a submitted job, and keeps its board up to date. */
export class JobWatch {
  private readonly takenReports = new Set<string>();
  private readonly patience: Patience;
  private readonly startedAtMs = Date.now();
  private masterDueAtMs: number | undefined;
  private hasToldOfQueue = false;

  constructor(
    private readonly application: Application,
    private readonly folder: JobFolder,
    private readonly board: AttemptBoard,
    private readonly events: RunEvents,
    private readonly signal: AbortSignal,
  ) {
    this.patience = new Patience(events, signal);
  }

  /** Gives the last state, or none for an application that YARN has forgotten. Throws what the program threw. */
  async untilEnd(): Promise<ApplicationState | undefined> {
    for (;;) {
      const lookedAtMs = Date.now();
      const application = await this.patience.insist(() => this.look());
      if (application?.finalStatus !== "UNDEFINED") return application;
      const intervalMs = application.state === "RUNNING" ? LOOK_INTERVAL_MS : WAITING_INTERVAL_MS;
      // A large job takes long to look at, and is looked at more seldom.
      await setTimeout(Math.max(intervalMs, Date.now() - lookedAtMs), undefined, { signal: this.signal });
    }
  }

  private async look(): Promise<ApplicationState | undefined> {
    const { board } = this;
    const application = await this.application.state(this.signal);
    const hasEnded = application?.finalStatus !== "UNDEFINED";
    if (!hasEnded && application.state !== "RUNNING") {
      this.tellOfQueue(application);
      return application;
    }
    this.masterDueAtMs ??= Date.now() + MASTER_INTERVAL_MS;
    const asksMaster = !hasEnded && Date.now() >= this.masterDueAtMs;
    let heard = asksMaster ? await this.ask("master") : [];
    if (asksMaster) this.masterDueAtMs = Date.now() + MASTER_INTERVAL_MS;
    const hasNews = await this.takeReports();
    if (hasEnded && (!board.isComplete || board.runningAttempts.length > 0))
      heard = await this.ask("history");
    for (const attempts of heard) board.takeAttempts(attempts);
    if (hasNews || heard.length > 0) board.tellProgress();
    return application;
  }

  private async takeReports(): Promise<boolean> {
    const fresh = [...(await this.folder.listReports())]
      .filter(([ending]) => !this.takenReports.has(ending))
      .sort(([, a], [, b]) => a.modifiedAtMs - b.modifiedAtMs);
    for (const [ending, file] of fresh) {
      const problem = this.board.takeReport(placeOfAttempt(ending), await this.folder.readJson<Report>(file));
      this.takenReports.add(ending);
      if (problem) throw new ProblemError(problem);
    }
    return fresh.length > 0;
  }

  /** The attempts of the tasks that are under way. Neither witness is always there, and the job needs neither. */
  private async ask(witness: Witness): Promise<HadoopAttempt[][]> {
    const { application, board } = this;
    const giveUp = new AbortController();
    const { signal } = giveUp;
    const timer = globalThis.setTimeout(() => giveUp.abort(), WITNESS_TIMEOUT_MS);
    this.signal.addEventListener("abort", () => giveUp.abort(), { signal });
    const heard: HadoopAttempt[][] = [];
    const open = new Set(board.runningAttempts.map(({ kind, task }) => kind + task));
    const pool = new WorkPool();
    try {
      for (const { id, state } of await application.tasks(witness, signal)) {
        const place = placeOfAttempt(`${id}_0`);
        if (!open.has(place.kind + place.task) && state !== "RUNNING" && state !== "FAILED") continue;
        pool.add(
          REQUEST_WEIGHT,
          async () => void heard.push(await application.attempts(witness, id, signal)),
        );
      }
      await pool.finished();
    } catch (error) {
      this.signal.throwIfAborted();
      if (!(error instanceof ClusterError) && !signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      giveUp.abort();
    }
    return heard;
  }

  private tellOfQueue({ diagnostics = "" }: ApplicationState): void {
    const isQueued = /Activated, waiting for resources|not yet activated/.test(diagnostics);
    if (this.hasToldOfQueue || !isQueued || Date.now() - this.startedAtMs < QUEUE_NOTICE_MS) return;
    this.hasToldOfQueue = true;
    this.events.print("stderr", `${this.application.id} is waiting for room on the cluster.\n`);
  }
}
