import { labLimits } from "@howdah/protocol/labs";
import type { Marking } from "@howdah/protocol/marking";
import type { DataFolder } from "@howdah/storage";
import { refusals } from "./errors.ts";

export interface Progress {
  readonly userId: number;
  /** Null while the project is deleted. */
  readonly projectId: number | null;
  readonly startedAtMs: number;
  readonly inputsVersion: number;
  readonly hintsShown: number;
  /** How many checks and submissions have failed since the last that passed. */
  readonly failedChecks: number;
  readonly firstPassedAtMs: number | null;
  /** When the last check or submission that is marked was asked for. */
  readonly checkedAtMs: number | null;
}

const SELECT = `
  SELECT user_id AS userId, (SELECT id FROM projects WHERE id = project_id AND deleted_at_ms IS NULL) AS projectId,
    started_at_ms AS startedAtMs, inputs_version AS inputsVersion, hints_shown AS hintsShown,
    failed_checks AS failedChecks, first_passed_at_ms AS firstPassedAtMs, checked_at_ms AS checkedAtMs
  FROM lab_progress WHERE lab_id = ?`;
const OWN_ROW = "lab_id = :labId AND user_id = :userId";

/** How far each user has come in the labs that they have started. */
export class ProgressStore {
  constructor(private readonly folder: DataFolder) {}

  find(labId: number, userId: number): Progress | undefined {
    return this.folder.sql<Progress>(`${SELECT} AND user_id = ?`).get(labId, userId);
  }

  latestMarking(labId: number, userId: number): Marking | undefined {
    const json = this.folder
      .sql<string | null>(`SELECT marking_json FROM lab_progress WHERE ${OWN_ROW}`)
      .pluck()
      .get({ labId, userId });
    return json ? JSON.parse(json) : undefined;
  }

  start(labId: number, userId: number, projectId: number): void {
    this.folder
      .sql(`
        INSERT INTO lab_progress (lab_id, user_id, project_id, started_at_ms, inputs_version) VALUES (?, ?, ?, ?, 0)
        ON CONFLICT DO UPDATE SET project_id = excluded.project_id`)
      .run(labId, userId, projectId, Date.now());
  }

  setInputsVersion(labId: number, userId: number, version: number): void {
    this.folder
      .sql(`UPDATE lab_progress SET inputs_version = :version WHERE ${OWN_ROW}`)
      .run({ labId, userId, version });
  }

  showHint(labId: number, userId: number, hintCount: number): void {
    this.folder
      .sql(`UPDATE lab_progress SET hints_shown = min(hints_shown + 1, :hintCount) WHERE ${OWN_ROW}`)
      .run({ labId, userId, hintCount });
  }

  /** Call it before the check starts: one that is cut short can tell as much as one that ends. */
  countCheck(labId: number, userId: number): void {
    const { changes } = this.folder
      .sql(`UPDATE lab_progress SET checks = checks + 1 WHERE ${OWN_ROW} AND checks < :limit`)
      .run({ labId, userId, limit: labLimits.checksPerLab });
    if (changes === 0) throw refusals.tooManyChecks();
  }

  /** Work that is older than the latest leaves that as it is, and marking the same work again is no new failure. */
  record(labId: number, userId: number, atMs: number, marking: Marking): void {
    const { sql } = this.folder;
    const row = { labId, userId, atMs };
    sql(`
      UPDATE lab_progress SET checked_at_ms = :atMs, marking_json = :json,
        failed_checks = iif(:passed, 0, max(1, failed_checks + (checked_at_ms IS NOT :atMs)))
      WHERE ${OWN_ROW} AND coalesce(checked_at_ms, 0) <= :atMs`).run({
      ...row,
      json: JSON.stringify(marking),
      passed: Number(marking.passed),
    });
    if (marking.passed)
      sql(
        `UPDATE lab_progress SET first_passed_at_ms = coalesce(first_passed_at_ms, :atMs) WHERE ${OWN_ROW}`,
      ).run(row);
  }
}
