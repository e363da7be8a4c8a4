import { type Board, type BoardStudent, boardRules, type QueuedRun } from "@howdah/protocol/board";
import type { Person } from "@howdah/protocol/classes";
import type { RunState } from "@howdah/protocol/runs";
import type { FeatureContext } from "../feature.ts";
import type { LabService } from "../labs/lab-service.ts";
import { mistakesOfRun } from "../runs/mistake-store.ts";
import type { Hands } from "./hands.ts";
import { type CheckSummary, mistakesOf, statusOf, summarizeCheck, type Work } from "./standing.ts";

interface Sources extends Pick<FeatureContext, "folder" | "classes"> {
  readonly labs: LabService;
  readonly hands: Hands;
  isOnline(userId: number): boolean;
}

interface RunRow {
  readonly id: number;
  readonly state: RunState;
  readonly createdAtMs: number;
}

/** Not those that staff started while visiting. */
const OWN_RUNS =
  "SELECT id, state, created_at_ms AS createdAtMs FROM runs WHERE project_id = ? AND visitor_id IS NULL";

/** One class's board, for one lab or for whatever its students are doing. */
export class BoardReader {
  /** A marking can be large, so each is read once. */
  private readonly checks = new Map<number, CheckSummary>();

  constructor(
    private readonly sources: Sources,
    private readonly classId: number,
    private readonly labId: number | undefined,
  ) {}

  forgetCheckOf(userId: number): void {
    this.checks.delete(userId);
  }

  read(): Board {
    const { classes, folder } = this.sources;
    const queue = folder
      .sql<QueuedRun>(`
        SELECT id, user_id AS userId, project_id AS projectId, entry, state, created_at_ms AS createdAtMs
        FROM runs INDEXED BY unfinished_runs
        WHERE lease_id IS NOT NULL AND visitor_id IS NULL
          AND EXISTS (SELECT 1 FROM members WHERE class_id = ? AND user_id = runs.user_id AND role = 'student')
        ORDER BY state = 'queued', id LIMIT ${boardRules.listedRuns}`)
      .all(this.classId);
    const allRuns = folder.sql<number>("SELECT count(*) FROM runs WHERE lease_id IS NOT NULL").pluck().get()!;
    return {
      students: classes.students(this.classId).map((student) => this.rowOf(student)),
      queue,
      unlistedRuns: allRuns - queue.length,
    };
  }

  private rowOf(student: Person): BoardStudent {
    const { folder, labs, hands, isOnline } = this.sources;
    const { sql } = folder;
    const { labId } = this;
    const progress = labId === undefined ? undefined : labs.progress.find(labId, student.id);
    const projectId = labId === undefined ? this.latestProjectOf(student.id) : (progress?.projectId ?? null);
    const editedAtMs = sql<number>("SELECT changed_at_ms FROM projects WHERE id = ?").pluck().get(projectId);
    const lastRun = sql<RunRow>(`${OWN_RUNS} ORDER BY id DESC LIMIT 1`).get(projectId);
    const runs = sql<RunRow>(
      `${OWN_RUNS} AND state IN ('succeeded', 'failed') ORDER BY id DESC LIMIT ${boardRules.stuckTries}`,
    ).all(projectId);
    const check = progress?.checkedAtMs
      ? { ...this.checkOf(student.id), atMs: progress.checkedAtMs, failuresInARow: progress.failedChecks }
      : undefined;
    const work: Work = {
      isOnline: isOnline(student.id),
      activeAtMs: Math.max(editedAtMs ?? 0, lastRun?.createdAtMs ?? 0, check?.atMs ?? 0) || null,
      runs,
      lastRunMistakes: runs[0] ? mistakesOfRun(folder, runs[0].id) : [],
      check,
    };
    return {
      ...student,
      status: statusOf(work, Date.now()),
      isOnline: work.isOnline,
      handRaisedAtMs: hands.raisedAtMs(student.id),
      projectId,
      activeAtMs: work.activeAtMs,
      lastRunState: lastRun?.state ?? null,
      lastCheck: check ? { points: check.points, maxPoints: check.maxPoints } : null,
      mistakes: mistakesOf(work),
    };
  }

  private checkOf(userId: number): CheckSummary {
    const summary =
      this.checks.get(userId) ??
      summarizeCheck(this.sources.labs.progress.latestMarking(this.labId!, userId)!);
    this.checks.set(userId, summary);
    return summary;
  }

  private latestProjectOf(userId: number): number | null {
    const query = `
      SELECT id FROM projects WHERE owner_id = ? AND deleted_at_ms IS NULL
      ORDER BY max(changed_at_ms, coalesce((
        SELECT created_at_ms FROM runs WHERE project_id = projects.id AND visitor_id IS NULL ORDER BY id DESC LIMIT 1
      ), 0)) DESC LIMIT 1`;
    return this.sources.folder.sql<number>(query).pluck().get(userId) ?? null;
  }
}
