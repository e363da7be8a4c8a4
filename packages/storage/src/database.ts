import { writeFileSync } from "node:fs";
import Sqlite, { type Database } from "better-sqlite3";
import { errorCode } from "./errors.ts";

const BUSY_TIMEOUT_MS = 30_000;
const KEPT_LOG_BYTES = 64 * 2 ** 20;

export function openDatabase(path: string): Database {
  try {
    // SQLite would make the file readable by all, and gives its side files the same mode.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  const db = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    enterWalMode(db);
    // NORMAL keeps fsync off the event loop; `Committer` syncs the log from a thread instead.
    db.exec("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;");
    // The log grows for as long as a backup reads, and would stay that large.
    db.pragma(`journal_size_limit = ${KEPT_LOG_BYTES}`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** When two processes switch a new database at once, SQLite refuses one of them without waiting. */
function enterWalMode(db: Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      db.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (errorCode(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
    }
  }
}
