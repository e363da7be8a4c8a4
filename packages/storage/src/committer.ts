import { setImmediate } from "node:timers/promises";
import type { Database, Transaction } from "better-sqlite3";
import { checkpointInThread } from "./checkpoint.ts";
import { syncPath } from "./sync-path.ts";

/** SQLite's default. */
const CHECKPOINT_PAGES = 1000;
const STEPS_PER_CHECKPOINT = 20;

interface Request {
  readonly work: () => unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Durable transactions. Those that arrive together share one SQLite commit and one fsync. */
export class Committer {
  private waiting: Request[] = [];
  private running: Promise<void> | undefined;
  private longWorkCount = 0;
  /** When nested, this is a savepoint, so one request's failure spares the others. */
  private readonly atomically: Transaction<(work: () => unknown) => unknown>;

  constructor(private readonly db: Database) {
    this.atomically = db.transaction((work) => work());
  }

  commit<T>(work: () => T): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.waiting.push({ work, resolve: resolve as Request["resolve"], reject });
      this.running ??= this.drain();
    });
  }

  /**
   * Commits `step` again and again, until it gives false. Meanwhile SQLite's own checkpoints are off,
   * because so many of them would keep the event loop waiting for the disk.
   */
  async commitSteps(step: () => boolean): Promise<void> {
    if (this.longWorkCount++ === 0) this.db.pragma("wal_autocheckpoint = 0");
    try {
      for (let count = 1, hasMore = true; hasMore; count++) {
        hasMore = await this.commit(step);
        if (!hasMore || count % STEPS_PER_CHECKPOINT === 0) await checkpointInThread(this.db.name);
      }
    } finally {
      if (--this.longWorkCount === 0) this.db.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    }
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async drain(): Promise<void> {
    do {
      await setImmediate();
      await this.commitBatch(this.waiting.splice(0));
    } while (this.waiting.length > 0);
    this.running = undefined;
  }

  private async commitBatch(batch: readonly Request[]): Promise<void> {
    const results = new Map<Request, unknown>();
    try {
      this.atomically.immediate(() => {
        for (const request of batch) {
          try {
            results.set(request, this.atomically(request.work));
          } catch (error) {
            // A full disk rolls back the whole transaction, not just the savepoint.
            if (!this.db.inTransaction) throw error;
            request.reject(error);
          }
        }
      });
      if (results.size > 0) await syncPath(`${this.db.name}-wal`, false);
      for (const [request, result] of results) request.resolve(result);
    } catch (error) {
      for (const request of batch) request.reject(error);
    }
  }
}
