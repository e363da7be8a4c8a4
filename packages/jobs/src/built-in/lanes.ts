import type { Worker } from "@howdah/sandbox";
import type { Run } from "../run/run.ts";

export interface Lane {
  /** Counts from 0 in each job. A worker that dies hands its number to the next. */
  readonly number: number;
  readonly worker: Worker;
}

/** The workers that a job may run its tasks on. In uber mode that is the driver alone. */
export class Lanes {
  private readonly busy = new Set<number>();

  constructor(
    private readonly run: Run,
    readonly isUber: boolean,
    private readonly count = run.cores,
    private readonly supply: Pick<Run, "idleWorkers" | "startTaskWorker"> = run,
  ) {}

  /** A free lane, if there is one. A job always gets its first, or it could never end. */
  take(): Lane | undefined {
    const { run, busy, supply } = this;
    if (busy.size >= (this.isUber ? 1 : this.count)) return undefined;
    let worker = this.isUber ? run.driver : supply.idleWorkers.pop();
    while (worker && !worker.isAlive && !this.isUber) worker = supply.idleWorkers.pop();
    if (!worker && busy.size > 0 && !run.crew.mayGrow) return undefined;
    worker ??= supply.startTaskWorker();
    let number = 0;
    while (busy.has(number)) number++;
    busy.add(number);
    return { number, worker };
  }

  giveBack({ number, worker }: Lane): void {
    this.busy.delete(number);
    if (!this.isUber && worker.isAlive) this.supply.idleWorkers.push(worker);
  }
}
