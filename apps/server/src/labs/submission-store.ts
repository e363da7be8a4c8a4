import { createHash } from "node:crypto";
import type { FileSet } from "@howdah/labs/format/file-set";
import type { Marked } from "@howdah/labs/marking/mark-project";
import { labLimits, type Submission } from "@howdah/protocol/labs";
import type { DataFolder } from "@howdah/storage";
import { notFound } from "../http/api-error.ts";
import { refusals } from "./errors.ts";
import { type ListedFile, listFiles, readSnapshot, type Snapshot, storeSnapshot } from "./snapshots.ts";

const SELECT = `
  SELECT id, lab_id AS labId, user_id AS userId, number, submitted_at_ms AS submittedAtMs, receipt, state, points,
    max_points AS maxPoints, lab_version < (SELECT version FROM labs WHERE id = lab_id) AS isStale
  FROM submissions`;

function fromRow(row: Submission): Submission {
  return { ...row, isStale: Boolean(row.isStale) };
}

function receiptFor(labId: number, userId: number, atMs: number, files: FileSet): string {
  const hash = createHash("sha256").update(JSON.stringify([labId, userId, atMs, listFiles(files)]));
  for (const bytes of files.values()) hash.update(bytes);
  return hash.digest("hex").slice(0, 16).toUpperCase().match(/.{4}/g)!.join("-");
}

/** Submissions, whose files and time never change. It checks nobody's rights. */
export class SubmissionStore {
  constructor(private readonly folder: DataFolder) {}

  get(id: number): Submission {
    const row = this.folder.sql<Submission>(`${SELECT} WHERE id = ?`).get(id);
    if (!row) throw notFound();
    return fromRow(row);
  }

  /** The newest first. */
  ofUser(labId: number, userId: number): Submission[] {
    return this.folder
      .sql<Submission>(`${SELECT} WHERE lab_id = ? AND user_id = ? ORDER BY number DESC`)
      .all(labId, userId)
      .map(fromRow);
  }

  count(labId: number, userId: number): number {
    return this.folder
      .sql<number>("SELECT count(*) FROM submissions WHERE lab_id = ? AND user_id = ?")
      .pluck()
      .get(labId, userId)!;
  }

  unmarkedIds(): number[] {
    return this.folder.sql<number>("SELECT id FROM submissions WHERE state <> 'marked'").pluck().all();
  }

  files(id: number): Promise<FileSet> {
    return readSnapshot(this.folder, this.snapshotOf(id));
  }

  listing(id: number): ListedFile[] {
    return JSON.parse(this.snapshotOf(id).filesJson);
  }

  result(id: number): Marked | undefined {
    const row = this.folder
      .sql<Record<keyof Marked, string | null>>(
        "SELECT marking_json AS marking, hidden_json AS hidden FROM submissions WHERE id = ?",
      )
      .get(id);
    return row?.marking ? { marking: JSON.parse(row.marking), hidden: JSON.parse(row.hidden!) } : undefined;
  }

  /** It is on the disk when this resolves. */
  add(labId: number, userId: number, atMs: number, files: FileSet): Promise<Submission> {
    const receipt = receiptFor(labId, userId, atMs, files);
    return storeSnapshot(this.folder, files, ({ blobId, filesJson }) => {
      const number = this.count(labId, userId) + 1;
      if (number > labLimits.submissionsPerLab) throw refusals.tooManySubmissions();
      const { lastInsertRowid } = this.folder
        .sql(`
          INSERT INTO submissions (lab_id, user_id, number, submitted_at_ms, receipt, blob_id, files_json)
          VALUES (?, ?, ?, ?, ?, ?, ?)`)
        .run(labId, userId, number, atMs, receipt, blobId, filesJson);
      return this.get(Number(lastInsertRowid));
    });
  }

  /** An earlier result stays until there is another. */
  setState(id: number, state: Exclude<Submission["state"], "marked">): void {
    this.folder.sql("UPDATE submissions SET state = ? WHERE id = ?").run(state, id);
  }

  setResult(id: number, labVersion: number, { marking, hidden }: Marked): void {
    this.folder
      .sql(`
        UPDATE submissions SET state = 'marked', lab_version = ?, points = ?, max_points = ?, marking_json = ?,
          hidden_json = ?
        WHERE id = ?`)
      .run(
        labVersion,
        marking.points,
        marking.maxPoints,
        JSON.stringify(marking),
        JSON.stringify(hidden),
        id,
      );
  }

  private snapshotOf(id: number): Snapshot {
    return this.folder
      .sql<Snapshot>("SELECT blob_id AS blobId, files_json AS filesJson FROM submissions WHERE id = ?")
      .get(id)!;
  }
}
