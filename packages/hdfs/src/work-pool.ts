/** Many small files at once let a store share one sync among them. */
const MAX_RUNNING = 256;
/** Large files take their turn, so that memory and open files stay bounded. */
const MAX_RUNNING_BYTES = 4 * 1024 * 1024;

interface Task {
  readonly bytes: number;
  readonly run: () => Promise<void>;
}

/** Runs tasks on files side by side, starting them in order. After a failure it starts no more. */
export class WorkPool {
  private readonly waiting: Task[] = [];
  private started = 0;
  private running = 0;
  private runningBytes = 0;
  private readonly failures: unknown[] = [];
  private onIdle: (() => void) | undefined;

  add(bytes: number, run: () => Promise<void>): void {
    this.waiting.push({ bytes, run });
    this.startMore();
  }

  /** Waits for every task, those that tasks add included, and throws the first failure. */
  async finished(): Promise<void> {
    if (this.running > 0)
      await new Promise<void>((resolve) => {
        this.onIdle = resolve;
      });
    if (this.failures.length > 0) throw this.failures[0];
  }

  private startMore(): void {
    while (
      this.failures.length === 0 &&
      this.running < MAX_RUNNING &&
      this.runningBytes < MAX_RUNNING_BYTES
    ) {
      const task = this.waiting[this.started];
      if (!task) return;
      this.started++;
      void this.run(task);
    }
  }

  private async run({ bytes, run }: Task): Promise<void> {
    this.running++;
    this.runningBytes += bytes;
    await run().catch((error) => this.failures.push(error));
    this.running--;
    this.runningBytes -= bytes;
    this.startMore();
    if (this.running === 0) this.onIdle?.();
  }
}
