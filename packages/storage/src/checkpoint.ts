import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

const SCRIPT = `
  const { library, path } = require("node:worker_threads").workerData;
  const db = new (require(library))(path, { fileMustExist: true });
  try { db.pragma("wal_checkpoint(PASSIVE)"); } finally { db.close(); }`;

/** Moves the log's pages into the database. That waits for the disk, so it has a thread of its own. */
export async function checkpointInThread(path: string): Promise<void> {
  const library = createRequire(import.meta.url).resolve("better-sqlite3");
  const worker = new Worker(SCRIPT, { eval: true, execArgv: [], workerData: { library, path } });
  // Nothing is lost if it fails: the pages stay in the log for the next.
  await once(worker, "exit").catch(() => {});
}
