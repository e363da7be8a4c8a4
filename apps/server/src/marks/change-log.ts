import { type MarkChange, markLimits } from "@howdah/protocol/marks";
import type { DataFolder } from "@howdah/storage";
import { type MarkFacts, markOf } from "./mark-of.ts";

/** Something that a member of staff did. */
export type Act = Pick<MarkChange, "cause" | "actor"> & Partial<Pick<MarkChange, "comment" | "penalty">>;

interface Seen {
  readonly points: number | null;
  /** The number of the newest submission whose first marking has ended, with points or without. */
  readonly markedCount: number;
  readonly dueAtMs: number | null;
  readonly maxPoints: number;
}

type ChangeRow = Omit<MarkChange, "student" | "penalty"> & Record<"student" | "penalty", string | null>;

const ACTS_ON_ONE_MARK: readonly Act["cause"][] = ["override", "comment", "override-removed"];

/** A new submission is a record of its own, and gets no entry. */
function causeOf(before: Seen, after: Seen): Act["cause"] | undefined {
  if (after.dueAtMs !== before.dueAtMs) return "deadline";
  if (after.maxPoints !== before.maxPoints) return "correction";
  return after.markedCount === before.markedCount ? "regrade" : undefined;
}

/** The record of changes to marks. Entries are only ever added. */
export class ChangeLog {
  constructor(private readonly folder: DataFolder) {}

  /** Looks at a mark again, and makes an entry if it has changed. An act on this one mark always gets one. */
  see(labId: number, userId: number, facts: MarkFacts, act?: Act): void {
    const { sql } = this.folder;
    const { submissions, dueAtMs, maxPoints } = facts;
    const before = sql<Seen>(`
      SELECT points, marked_count AS markedCount, due_at_ms AS dueAtMs, max_points AS maxPoints
      FROM seen_marks WHERE lab_id = ? AND user_id = ?`).get(labId, userId) ?? {
      points: null,
      markedCount: 0,
      dueAtMs,
      maxPoints,
    };
    const newest = submissions.find(({ points, state }) => points !== null || state === "unmarkable");
    // One that could not be marked looks new again while it is regraded.
    const markedCount = Math.max(before.markedCount, newest?.number ?? 0);
    const after: Seen = { points: markOf(facts).points, markedCount, dueAtMs, maxPoints };
    if (JSON.stringify(before) !== JSON.stringify(after)) {
      sql(
        "REPLACE INTO seen_marks VALUES (:labId, :userId, :points, :markedCount, :dueAtMs, :maxPoints)",
      ).run({
        labId,
        userId,
        ...after,
      });
    }
    const cause = act?.cause ?? causeOf(before, after);
    if (cause && (ACTS_ON_ONE_MARK.includes(cause) || before.points !== after.points)) {
      this.add(labId, { actor: null, ...act, cause }, { userId, before: before.points, after: after.points });
    }
  }

  /** Without `mark`, it is an act on the whole lab. */
  add(
    labId: number,
    { cause, actor, comment = "", penalty }: Act,
    mark?: { userId: number } & Pick<MarkChange, "before" | "after">,
  ): void {
    this.folder
      .sql(`
        INSERT INTO mark_changes
        VALUES (NULL, :labId, :userId, :atMs, :cause, :actor, :before, :after, :comment, :penalty)`)
      .run({
        ...{ labId, atMs: Date.now(), cause, actor, comment },
        ...(mark ?? { userId: null, before: null, after: null }),
        penalty: penalty ? JSON.stringify(penalty) : null,
      });
  }

  page(labId: number, beforeId = Number.MAX_SAFE_INTEGER): MarkChange[] {
    return this.folder
      .sql<ChangeRow>(`
        SELECT id, at_ms AS atMs, cause, actor, points_before AS before, points_after AS after, comment,
          penalty_json AS penalty,
          (SELECT json_object('id', id, 'name', name, 'fullName', full_name) FROM users WHERE id = user_id) AS student
        FROM mark_changes WHERE lab_id = ? AND id < ? ORDER BY id DESC LIMIT ${markLimits.changesPerPage}`)
      .all(labId, beforeId)
      .map((row) => ({
        ...row,
        student: JSON.parse(row.student ?? "null"),
        penalty: JSON.parse(row.penalty ?? "null"),
      }));
  }
}
