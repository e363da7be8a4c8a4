import { open } from "node:fs/promises";
import { canBeLent, type Worker } from "@howdah/sandbox";
import type { JobPlan } from "../../planning/plan-job.ts";
import type { Run } from "../../run/run.ts";
import { isPackedByHost } from "../attempt-outputs.ts";
import type { ShuffleStore, SpillFile } from "../shuffle-store.ts";
import { type BlankOutput, type InputOnDisk, Loan, type LoanFiles } from "./loan.ts";

// These keep a worker well within the 256 open files that macOS allows a process at first.
const MAX_LENDING_WORKERS = 64;
const MAX_OUTPUTS_PER_WORKER = 8;

const AUDIT_INTERVAL_MS = 100;

/**
 * Gives a large job workers of its own, which read and write its bulk data without the host.
 * They cannot be made to close a file, so they end with the job.
 */
export class Lender {
  readonly idleWorkers: Worker[] = [];
  private readonly waiting: LoanFiles[] = [];
  private readonly loans = new Map<Worker, Loan>();
  private readonly workers: Worker[] = [];
  private readonly outputs: BlankOutput[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly run: Run,
    private readonly plan: JobPlan,
    private readonly inputs: ReadonlyMap<string, InputOnDisk>,
  ) {}

  async prepare(shuffle: ShuffleStore): Promise<void> {
    const { splits, taskJob } = this.plan;
    for (const worker of this.run.idleWorkers.splice(0)) this.run.crew.dismiss(worker);
    const count = Math.min(this.run.cores, MAX_LENDING_WORKERS, Math.max(splits.length, taskJob.reducers));
    const spills: SpillFile[] = [];
    for (let number = 0; number < count; number++) {
      const ownSpill = taskJob.reducers > 0 ? await shuffle.createFile() : undefined;
      if (ownSpill && !canBeLent(ownSpill.diskPath)) break;
      if (ownSpill) spills.push(ownSpill);
      const outputs = await this.blankOutputs(Math.ceil((taskJob.reducers || splits.length) / count));
      this.waiting.push({ inputs: this.inputs, spills, ownSpill, outputs });
    }
    this.timer = setInterval(() => {
      for (const loan of this.loans.values()) loan.audit();
    }, AUDIT_INTERVAL_MS);
  }

  startTaskWorker(): Worker {
    // A worker may have died of its files.
    const files = this.workers.every((worker) => worker.isAlive) ? this.waiting.shift() : undefined;
    const loan = files && new Loan(files, (list) => this.run.startTaskWorker(list));
    const worker = loan?.worker ?? this.run.startTaskWorker();
    if (loan) this.loans.set(worker, loan);
    this.workers.push(worker);
    return worker;
  }

  loanTo(worker: Worker): Loan | undefined {
    return this.loans.get(worker);
  }

  /** A lent output is finished only after this. */
  dismissWorkers(): void {
    clearInterval(this.timer);
    for (const worker of this.workers) this.run.crew.dismiss(worker);
  }

  /** Once the job has committed its output, or discarded it. */
  async close(): Promise<void> {
    await Promise.all(this.outputs.flatMap(({ staged, handle }) => [staged.discard(), handle.close()]));
  }

  private async blankOutputs(wanted: number): Promise<BlankOutput[]> {
    const { fileSystem } = this.run;
    if (!fileSystem.stageOnDisk || isPackedByHost(this.plan.outputExtension)) return [];
    const first = this.outputs.length;
    for (let left = Math.min(wanted, MAX_OUTPUTS_PER_WORKER); left > 0; left--) {
      const staged = await fileSystem.stageOnDisk();
      try {
        this.outputs.push({ staged, handle: await open(staged.diskPath) });
      } catch (error) {
        await staged.discard();
        throw error;
      }
    }
    return this.outputs.slice(first).filter(({ staged }) => canBeLent(staged.diskPath));
  }
}
