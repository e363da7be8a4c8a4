import { setImmediate } from "node:timers/promises";
import type { User } from "@howdah/protocol/accounts";
import type { ClassLab } from "@howdah/protocol/class-labs";
import type { Gradebook, LatePenalty, Mark, StudentMark } from "@howdah/protocol/marks";
import type { TimeZoneChange } from "../classes/class-service.ts";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import type { Labs } from "../labs/index.ts";
import type { LabChange } from "../labs/lab-service.ts";
import { type Act, ChangeLog } from "./change-log.ts";
import { type MarkFacts, markOf, type Override, rounded } from "./mark-of.ts";

const NO_PENALTY: LatePenalty = { percentPerDay: 0, maxPercent: 100 };

/** The marks of a class's labs. The callers check who is asking. */
export class MarkService {
  readonly changes: ChangeLog;

  constructor(
    private readonly context: Pick<FeatureContext, "folder" | "classes">,
    private readonly marking: Labs,
  ) {
    this.changes = new ChangeLog(context.folder);
  }

  penaltyOf(lab: ClassLab): LatePenalty {
    const query =
      "SELECT percent_per_day AS percentPerDay, max_percent AS maxPercent FROM late_penalties WHERE lab_id = ?";
    return this.context.folder.sql<LatePenalty>(query).get(lab.id) ?? NO_PENALTY;
  }

  ofStudent(lab: ClassLab, userId: number): Mark {
    return markOf(this.factsOf(lab, userId));
  }

  ofLab(lab: ClassLab): StudentMark[] {
    return this.context.classes
      .students(lab.classId)
      .map((student) => ({ ...student, ...this.ofStudent(lab, student.id) }));
  }

  async gradebook(classId: number): Promise<Gradebook & { labs: ClassLab[] }> {
    const students = this.context.classes.students(classId);
    const { store } = this.marking.labs;
    const labs = store.ofClass(classId).filter((lab) => store.isInGradebook(lab));
    const columns: (number | null)[][] = [];
    for (const lab of labs) {
      columns.push(students.map(({ id }) => this.ofStudent(lab, id).points));
      await setImmediate();
    }
    return {
      labs,
      students: students.map((student, row) => {
        const points = columns.map((column) => column[row] ?? null);
        return {
          ...student,
          points,
          total: rounded(points.reduce((sum: number, each) => sum + (each ?? 0), 0)),
        };
      }),
    };
  }

  /** Without `override`, it takes the present one away. */
  override(actor: User, lab: ClassLab, userId: number, override?: Override): Promise<void> {
    const { maxPoints } = lab;
    if ((override?.points ?? 0) > maxPoints) {
      throw new ApiError(400, "mark-too-high", `This lab has ${maxPoints} points at most.`, { maxPoints });
    }
    const { sql } = this.context.folder;
    return this.marking.labs.edit(lab, userId, () => {
      const removed = sql("DELETE FROM mark_overrides WHERE lab_id = ? AND user_id = ?").run(lab.id, userId);
      if (!override) {
        if (removed.changes > 0) this.see(lab, [userId], { cause: "override-removed", actor: actor.name });
        return;
      }
      const { comment } = override;
      const points = override.points === null ? null : rounded(override.points);
      sql("INSERT INTO mark_overrides VALUES (?, ?, ?, ?)").run(lab.id, userId, points, comment);
      this.see(lab, [userId], {
        cause: points === null ? "comment" : "override",
        actor: actor.name,
        comment,
      });
    });
  }

  setPenalty(actor: User, lab: ClassLab, penalty: LatePenalty): Promise<void> {
    const act: Act = { cause: "penalty", actor: actor.name };
    return this.marking.labs.edit(lab, undefined, () => {
      this.context.folder
        .sql("REPLACE INTO late_penalties VALUES (?, ?, ?)")
        .run(lab.id, penalty.percentPerDay, penalty.maxPercent);
      this.changes.add(lab.id, { ...act, penalty });
      this.see(lab, this.context.classes.studentIdsEver(lab.classId), act);
    });
  }

  /** Resolves once all the submissions wait to be marked, which they go on doing after a restart. */
  async regrade(actor: User, lab: ClassLab): Promise<void> {
    const { folder, classes } = this.context;
    const { labs, marker } = this.marking;
    await folder.commit(() => this.changes.add(lab.id, { cause: "regrade", actor: actor.name }));
    for (const { id: userId } of classes.students(lab.classId)) {
      for (const { id, state } of labs.submissions.ofUser(lab.id, userId)) {
        if (state !== "marking") void marker.remark(id);
      }
      await setImmediate();
    }
    await folder.flush();
  }

  /** Records what a regrade, a deadline or a correction has done to marks. */
  seeChange({ classId, labId, userId }: LabChange): void {
    if (classId === null) return;
    const lab = this.marking.labs.store.ofClass(classId).find(({ id }) => id === labId);
    if (!lab) return;
    const { folder, classes } = this.context;
    // What staff submit in a preview is no mark.
    if (userId !== undefined && classes.placeOf({ id: userId }, classId)?.role !== "student") return;
    const userIds = userId === undefined ? classes.studentIdsEver(classId) : [userId];
    folder.db.transaction(() => this.see(lab, userIds)).immediate();
  }

  /** The zone says when summer time ends, and so how many days late some work is. */
  seeTimeZone({ classId, actor }: TimeZoneChange): void {
    const userIds = this.context.classes.studentIdsEver(classId);
    for (const lab of this.marking.labs.store.ofClass(classId))
      this.see(lab, userIds, { cause: "time-zone", actor: actor.name });
  }

  private see(lab: ClassLab, userIds: readonly number[], act?: Act): void {
    for (const userId of userIds) this.changes.see(lab.id, userId, this.factsOf(lab, userId), act);
  }

  private factsOf(lab: ClassLab, userId: number): MarkFacts {
    const { store, submissions } = this.marking.labs;
    return {
      submissions: submissions.ofUser(lab.id, userId),
      dueAtMs: store.deadlineOf(lab, userId),
      timeZone: this.context.classes.timeZoneOf(lab.classId),
      maxPoints: lab.maxPoints,
      penalty: this.penaltyOf(lab),
      override: this.context.folder
        .sql<Override>("SELECT points, comment FROM mark_overrides WHERE lab_id = ? AND user_id = ?")
        .get(lab.id, userId),
    };
  }
}
