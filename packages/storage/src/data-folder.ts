import { mkdirSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { BlobStore } from "./blobs/blob-store.ts";
import { Committer } from "./committer.ts";
import { openDatabase } from "./database.ts";
import { DataFolderError, isDiskFull } from "./errors.ts";
import { Leases, leasedName, namesWithoutHolder } from "./leases.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { cachedStatements, type Statements } from "./statements.ts";
import { UnnamedTrees } from "./unnamed-trees.ts";

/** All that a data folder holds for good is in these two. */
export const DATABASE_FILE = "howdah.db";
export const BLOBS_FOLDER = "blobs";

const WATCH_INTERVAL_MS = 200;
/** Tidying waits this long, so that it stays out of the way of the work that asked for it. */
const TIDY_DELAY_MS = 2_000;

export interface TemporaryFolder {
  readonly path: string;
  remove(): Promise<void>;
}

/** Makes the folder if it is missing. Any number of processes may have it open at once. */
export function openDataFolder(path: string, migrations: readonly string[] = MIGRATIONS): DataFolder {
  const root = resolve(path);
  let leases: Leases | undefined;
  let db: Database | undefined;
  try {
    for (const name of [BLOBS_FOLDER, "leases", "temporary"]) {
      mkdirSync(join(root, name), { recursive: true, mode: 0o700 });
    }
    leases = new Leases(join(root, "leases"));
    db = openDatabase(join(root, DATABASE_FILE));
    migrate(db, leases, migrations);
    return new DataFolder(root, db, leases);
  } catch (cause) {
    db?.close();
    leases?.release();
    const reason = isDiskFull(cause)
      ? "its disk is full. Free some space, then try again."
      : (cause as Error).message;
    throw new DataFolderError(`Cannot use the data folder ${root}: ${reason}`, { cause });
  }
}

export class DataFolder {
  readonly blobs: BlobStore;
  readonly unnamedTrees: UnnamedTrees;
  /** `sql(text)` is `db.prepare(text)`, done once. */
  readonly sql: Statements;
  private readonly committer: Committer;
  private readonly watchTimers = new Set<NodeJS.Timeout>();
  private temporaryCount = 0;
  private tidyTimer: NodeJS.Timeout | undefined;
  private tidying: Promise<void> = Promise.resolve();
  private closing: Promise<void> | undefined;

  constructor(
    readonly path: string,
    /** What is written here survives this process's death at once, and a power cut after `flush`. */
    readonly db: Database,
    readonly leases: Leases,
  ) {
    this.sql = cachedStatements(db);
    this.committer = new Committer(db);
    this.blobs = new BlobStore(join(path, BLOBS_FOLDER), db, this.sql, leases, this.committer);
    this.unnamedTrees = new UnnamedTrees(this.sql, leases, this.committer);
    this.tidySoon();
  }

  /** Runs `work` as one transaction, and resolves once that is on the disk. */
  commit<T>(work: () => T): Promise<T> {
    return this.committer.commit(work);
  }

  /** For long work: commits `step` until it gives false, and lets others go in between. */
  commitSteps(step: () => boolean): Promise<void> {
    return this.committer.commitSteps(step);
  }

  /** Resolves once everything written through `db` so far is on the disk. */
  flush(): Promise<void> {
    return this.commit(() => {});
  }

  /** Lets `work` read the database as it is at its first query, for however long, while others write. */
  async readSnapshot<T>(work: (sql: Statements) => Promise<T>): Promise<T> {
    const reader = new Sqlite(this.db.name, { readonly: true });
    try {
      reader.exec("BEGIN");
      return await work(cachedStatements(reader));
    } finally {
      reader.close();
    }
  }

  /** An empty folder that goes, at the latest, when this process's lease has ended. */
  async makeTemporaryFolder(): Promise<TemporaryFolder> {
    const path = join(this.path, "temporary", leasedName(this.leases.ownId, ++this.temporaryCount));
    await mkdir(path);
    return { path, remove: () => rm(path, { recursive: true, force: true }) };
  }

  /** Calls `listener` soon after another process changes the database. Gives the way to stop. */
  watch(listener: () => void): () => void {
    const readVersion = (): unknown => this.sql("PRAGMA data_version").pluck().get();
    let seen = readVersion();
    const timer = setInterval(() => {
      const previous = seen;
      seen = readVersion();
      if (seen !== previous) listener();
    }, WATCH_INTERVAL_MS).unref();
    this.watchTimers.add(timer);
    return () => {
      clearInterval(timer);
      this.watchTimers.delete(timer);
    };
  }

  /** Clears away what ended processes left behind, discarded folders, and blobs that nothing uses. */
  tidy(): Promise<void> {
    const done = this.tidying.then(async () => {
      await this.recover();
      // First too, because on a full disk that is what makes room for the rest.
      await this.blobs.collect();
      await this.unnamedTrees.collect();
      await this.blobs.collect();
    });
    this.tidying = done.catch(() => {});
    return done;
  }

  /** Tidies in the background, or on `close` if that comes first. */
  tidySoon(): void {
    if (this.closing) return;
    this.tidyTimer ??= setTimeout(() => {
      this.tidyTimer = undefined;
      void this.tidyOrWarn();
    }, TIDY_DELAY_MS).unref();
  }

  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    clearTimeout(this.tidyTimer);
    for (const timer of this.watchTimers) clearInterval(timer);
    await this.committer.idle();
    await this.tidyOrWarn();
    const leftWorkBehind = this.blobs.hasUnfinishedWork() || (await this.ownsTemporaryFolder());
    this.db.close();
    if (leftWorkBehind) this.leases.abandon();
    else this.leases.release();
  }

  /** Nothing is lost when tidying fails, and the next round takes up what is left. */
  private tidyOrWarn(): Promise<void> {
    return this.tidy().catch((error: Error) => {
      process.emitWarning(`Could not tidy the data folder: ${error.message}`);
    });
  }

  private async ownsTemporaryFolder(): Promise<boolean> {
    if (this.temporaryCount === 0) return false;
    return (await readdir(join(this.path, "temporary"))).some((name) => name.startsWith(this.leases.ownId));
  }

  private async recover(): Promise<void> {
    const abandoned = this.leases.abandoned();
    if (abandoned.length === 0) return;
    const temporary = join(this.path, "temporary");
    for (const name of namesWithoutHolder(await readdir(temporary), this.leases)) {
      await rm(join(temporary, name), { recursive: true, force: true });
    }
    await this.blobs.recover();
    for (const id of abandoned) this.leases.forget(id);
  }
}
