import type { User } from "@howdah/protocol/accounts";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { RunBatch, RunSummary } from "@howdah/protocol/runs";
import type { DataFolder } from "@howdah/storage";
import { applyToJobs, runningJobIds, VISIBLE, viewerOf } from "./job-store.ts";
import { noteMistake } from "./mistake-store.ts";

// Nothing here waits for the disk: what is written survives the process's death, and a power cut
// loses only the latest events, after which the run is closed like any other that was cut short.

const RECENT_RUNS = 20;

/** Above every event that a browser may have seen but the store has lost. */
const CUT_SHORT_NUMBER = 2 ** 40;

const SUMMARY_COLUMNS = `id, origin, project_id AS projectId, entry, args_json AS args, location, state,
  created_at_ms AS createdAtMs, last_number AS lastNumber`;

type RunRow = Omit<RunSummary, "args"> & { args: string };

export type NewRun = Pick<RunSummary, "origin" | "projectId" | "entry" | "args">;

function fromRow(row: RunRow): RunSummary {
  return { ...row, args: JSON.parse(row.args) };
}

/** The run holds this process's lease until its `ended` event is stored. */
export function insertRun(
  { sql, leases }: DataFolder,
  user: User,
  run: NewRun,
  location: string,
): RunSummary {
  const { origin, projectId, entry, args } = run;
  const createdAtMs = Date.now();
  const { lastInsertRowid } = sql(`
    INSERT INTO runs (user_id, visitor_id, project_id, origin, entry, args_json, location, state, created_at_ms, lease_id)
    VALUES (?, ?, ?, ?, ?, ?, ?, 'queued', ?, ?)
  `).run(
    user.id,
    user.visitor?.id ?? null,
    projectId,
    origin,
    entry,
    JSON.stringify(args),
    location,
    createdAtMs,
    leases.ownId,
  );
  return {
    id: Number(lastInsertRowid),
    origin,
    projectId,
    entry,
    args,
    location,
    state: "queued",
    createdAtMs,
    lastNumber: 0,
  };
}

export function findRun({ sql }: DataFolder, user: User, runId: number): RunSummary | undefined {
  const query = `SELECT ${SUMMARY_COLUMNS} FROM runs WHERE id = :runId AND ${VISIBLE}`;
  const row = sql<RunRow>(query).get({ ...viewerOf(user), runId });
  return row && fromRow(row);
}

/** The latest runs, and any older one that has not ended. */
export function recentRuns({ sql }: DataFolder, user: User): RunSummary[] {
  return sql<RunRow>(`
    SELECT ${SUMMARY_COLUMNS} FROM runs WHERE id IN (
      SELECT id FROM (SELECT id FROM runs WHERE ${VISIBLE} ORDER BY id DESC LIMIT ${RECENT_RUNS})
      UNION SELECT id FROM runs INDEXED BY unfinished_runs WHERE lease_id IS NOT NULL AND ${VISIBLE}
    ) ORDER BY id DESC
  `)
    .all(viewerOf(user))
    .map(fromRow);
}

export function appendBatch(folder: DataFolder, runId: number, { lastNumber, events }: RunBatch): void {
  const { db, sql } = folder;
  db.transaction(() => {
    sql("INSERT INTO run_batches VALUES (?, ?, ?)").run(runId, lastNumber, JSON.stringify(events));
    sql("UPDATE runs SET last_number = ? WHERE id = ?").run(lastNumber, runId);
    for (const event of events) {
      applyToJobs(folder, runId, event);
      noteMistake(folder, runId, event);
      if (event.type === "started") sql("UPDATE runs SET state = 'running' WHERE id = ?").run(runId);
      if (event.type === "ended") {
        sql("UPDATE runs SET state = ?, lease_id = NULL WHERE id = ?").run(event.state, runId);
      }
    }
  }).immediate();
}

/** The next stored events, if any follow the number `after`. */
export function readBatch({ sql }: DataFolder, runId: number, after: number): RunBatch | undefined {
  const row = sql<{ lastNumber: number; events: string }>(`
    SELECT last_number AS lastNumber, events_json AS events FROM run_batches
    WHERE run_id = ? AND last_number > ? ORDER BY last_number LIMIT 1
  `).get(runId, after);
  return row && eventsAfter({ lastNumber: row.lastNumber, events: JSON.parse(row.events) }, after);
}

export function eventsAfter({ lastNumber, events }: RunBatch, after: number): RunBatch | undefined {
  return lastNumber > after && events.length > 0
    ? { lastNumber, events: events.slice(after - lastNumber) }
    : undefined;
}

/** Whichever process has the run looks for this. */
export function requestStop({ sql }: DataFolder, runId: number): void {
  sql("UPDATE runs SET stop_requested = 1 WHERE id = ? AND lease_id IS NOT NULL").run(runId);
}

export function isStopRequested({ sql }: DataFolder, runId: number): boolean {
  return sql("SELECT stop_requested FROM runs WHERE id = ?").pluck().get(runId) === 1;
}

export interface UnfinishedRun {
  readonly id: number;
  readonly leaseId: string;
  readonly userId: number;
  readonly userName: string;
}

export function unfinishedRuns({ sql }: DataFolder): UnfinishedRun[] {
  return sql<UnfinishedRun>(`
    SELECT runs.id, lease_id AS leaseId, user_id AS userId, users.name AS userName
    FROM runs INDEXED BY unfinished_runs JOIN users ON users.id = user_id WHERE lease_id IS NOT NULL
  `).all();
}

/** Ends a run that nobody will finish, and its jobs, as failed. Does nothing if it has ended. */
export function failCutShortRun(folder: DataFolder, runId: number): void {
  folder.db
    .transaction(() => {
      if (!folder.sql("SELECT 1 FROM runs WHERE id = ? AND lease_id IS NOT NULL").get(runId)) return;
      const events = closingEvents(runningJobIds(folder, runId));
      appendBatch(folder, runId, { lastNumber: CUT_SHORT_NUMBER + events.length, events });
    })
    .immediate();
}

function closingEvents(jobIds: readonly string[]): RunEvent[] {
  const atMs = Date.now();
  const message = "Howdah stopped before this run had ended";
  return [
    {
      type: "problem",
      atMs,
      problem: { id: "server-stopped", errorName: "IOException", message, details: {}, stack: [] },
    },
    ...jobIds.map(
      (jobId): RunEvent => ({
        type: "job-ended",
        atMs,
        jobId,
        state: "failed",
        counters: {},
        outputFiles: [],
      }),
    ),
    { type: "ended", atMs, state: "failed", exitCode: 1 },
  ];
}
