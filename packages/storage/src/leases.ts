import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { errorCode } from "./errors.ts";

/** How long a lease's file may stay empty before its maker is taken to have died making it. */
const BIRTH_GRACE_MS = 60_000;

/**
 * Who is using the data folder. A lease is an exclusive SQLite lock on a small file of its own. The
 * operating system drops that lock the moment its holder dies, so there is no heartbeat to miss and
 * no process id to be reused.
 */
export class Leases {
  /** Store this beside unfinished work, so that others can tell whether anyone is still at it. */
  readonly ownId = [Date.now(), process.pid, Math.floor(Math.random() * 2 ** 32)]
    .map((part) => part.toString(36))
    .join("_");
  private readonly lock: Database;

  constructor(private readonly folder: string) {
    this.lock = new Sqlite(join(folder, this.ownId));
    // In this locking mode, the first write takes the lock and keeps it.
    this.lock.exec(`
      PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;
      PRAGMA locking_mode = EXCLUSIVE; PRAGMA user_version = 1;
    `);
  }

  isAlive(id: string): boolean {
    if (id === this.ownId) return true;
    let probe: Database | undefined;
    try {
      probe = new Sqlite(join(this.folder, id), { readonly: true, timeout: 0 });
      probe.pragma("user_version");
      return false;
    } catch (error) {
      if (errorCode(error) === "SQLITE_BUSY") return true;
      // Released, or torn by a power cut.
      if (!this.others().includes(id) || errorCode(error) === "SQLITE_NOTADB") return false;
      throw error;
    } finally {
      probe?.close();
    }
  }

  /** Every other lease, dead or alive. */
  others(): string[] {
    return readdirSync(this.folder).filter((id) => id !== this.ownId);
  }

  /** The leases whose holders died without releasing them. */
  abandoned(): string[] {
    return this.others().filter((id) => {
      const file = statSync(join(this.folder, id), { throwIfNoEntry: false });
      if (!file || (file.size === 0 && Date.now() - file.mtimeMs < BIRTH_GRACE_MS)) return false;
      return !this.isAlive(id);
    });
  }

  forget(id: string): void {
    rmSync(join(this.folder, id), { force: true });
  }

  /** Ends the lease as a death would, so that recovery clears up after it. */
  abandon(): void {
    this.lock.close();
  }

  release(): void {
    this.abandon();
    this.forget(this.ownId);
  }
}

/** A name for a file or folder that belongs to a lease. */
export function leasedName(leaseId: string, serial: number): string {
  return `${leaseId}-${serial}`;
}

/** Those of the names, made by `leasedName`, whose lease has ended. */
export function namesWithoutHolder(names: readonly string[], leases: Leases): string[] {
  const leaseOf = (name: string): string => name.split("-")[0]!;
  const living = new Set([leases.ownId, ...leases.others().filter((id) => leases.isAlive(id))]);
  return names.filter((name) => !living.has(leaseOf(name)));
}
