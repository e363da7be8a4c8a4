import { blobFinder } from "@howdah/hdfs/built-in/blob-of";
import { childPath } from "@howdah/hdfs/paths";
import type { KeepJob, Program } from "@howdah/jobs/replay/job-record";
import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import { dropOldReplays, KEPT_OUTPUT_BYTES } from "./retention.ts";

export interface StoredProgram extends Program {
  readonly entry: string;
  readonly sources: readonly (readonly [path: string, text: string])[];
}

interface KeptRun {
  readonly runId: number;
  readonly user: User;
  readonly entry: string;
  readonly readSource: (path: string) => string | undefined;
}

/** Keeps a run's jobs for replay. The run must read its sources through what this gives. */
export function jobKeeping(
  folder: DataFolder,
  run: KeptRun,
): { readSource: KeptRun["readSource"]; keep: KeepJob } {
  const sources = new Map<string, string>();
  return {
    readSource(path) {
      const text = run.readSource(path);
      if (text !== undefined) sources.set(path, text);
      return text;
    },
    keep(job) {
      try {
        folder.db.transaction(() => insertJob(folder, run, sources, job)).immediate();
      } catch (error) {
        // The job's result stands. Only looking inside it is lost.
        process.emitWarning(`Could not keep a job for replay: ${(error as Error).message}`);
      }
    },
  };
}

function insertJob(
  folder: DataFolder,
  { runId, user, entry }: KeptRun,
  sources: ReadonlyMap<string, string>,
  { record, program, files }: Parameters<KeepJob>[0],
): void {
  const { sql } = folder;
  if (!sql("SELECT 1 FROM replay_programs WHERE run_id = ?").get(runId)) {
    const stored: StoredProgram = { ...program, entry, sources: [...sources] };
    sql("INSERT INTO replay_programs VALUES (?, ?, ?, ?)").run(
      runId,
      user.id,
      Date.now(),
      JSON.stringify(stored),
    );
    dropOldReplays(folder, user.id, Date.now());
  }
  const id = sql("INSERT INTO replay_jobs VALUES (NULL, ?, ?, ?, ?)").run(
    `job_${record.plan.stamp}`,
    runId,
    Number(record.hasSucceeded),
    JSON.stringify(record),
  ).lastInsertRowid;
  const addInput = sql("INSERT OR IGNORE INTO replay_inputs VALUES (?, ?, ?, ?, ?, ?)");
  const inputFiles = new Set(record.plan.inputFiles);
  for (const file of files) {
    if ("bytes" in file) addInput.run(id, Number(file.isLocal), file.path, null, file.bytes, 0);
    else addInput.run(id, 0, file.path, file.blobId, null, Number(inputFiles.has(file.path)));
  }
  // What a visitor's job wrote is in no blob, and the student may have other files under the same names.
  if (!record.hasSucceeded || user.visitor) return;
  const blobAt = blobFinder(folder, user.name);
  for (const name of record.tasks.flatMap((task) => task.files)) {
    const blobId = blobAt(childPath(record.plan.outputPath, name));
    if (blobId !== undefined)
      sql("INSERT OR IGNORE INTO replay_outputs VALUES (?, ?, ?, NULL)").run(blobId, id, name);
  }
  sql(`
    UPDATE replay_outputs SET blob_id = written_blob_id WHERE replay_id = :id AND ${KEPT_OUTPUT_BYTES} >= (
      SELECT sum(length_bytes) FROM replay_outputs JOIN blobs ON id = written_blob_id WHERE replay_id = :id)
  `).run({ id });
}
