import type { Lab } from "@howdah/labs/format/lab";
import type { User } from "@howdah/protocol/accounts";
import type { ClassLab, LabOverview } from "@howdah/protocol/class-labs";
import { labLimits } from "@howdah/protocol/labs";
import type { DataFolder } from "@howdah/storage";
import { refusals } from "./errors.ts";
import { type Snapshot, storeSnapshot } from "./snapshots.ts";

/** A lab of a class, or of the course. */
export interface LabRow {
  readonly id: number;
  readonly classId: number | null;
  readonly courseName: string | null;
  readonly version: number;
  readonly releasedAtMs: number | null;
  readonly dueAtMs: number | null;
}

const COLUMNS = `
  id, class_id AS classId, course_name AS courseName, version, released_at_ms AS releasedAtMs, due_at_ms AS dueAtMs`;
const SELECT_CLASS_LABS = `SELECT ${COLUMNS}, title_json AS title, max_points AS maxPoints FROM labs WHERE class_id = ?`;
const OF_STUDENTS =
  "user_id IN (SELECT user_id FROM members WHERE class_id = labs.class_id AND role = 'student')";

type StoredLab = Omit<ClassLab, "title"> & LabRow & { readonly title: string };

function withTitle(row: StoredLab): ClassLab & LabRow {
  return { ...row, title: JSON.parse(row.title) };
}

/** The rows of labs, with their deadlines. Whoever changes one calls `LabService.tell`. */
export class LabStore {
  constructor(private readonly folder: DataFolder) {}

  get(labId: number): LabRow {
    const row = this.folder.sql<LabRow>(`SELECT ${COLUMNS} FROM labs WHERE id = ?`).get(labId);
    if (!row) throw refusals.notFound();
    return row;
  }

  /** The course's labs, the released ones of the user's classes, and the rest of those where they are staff. */
  openTo(user: User, labId: number): LabRow {
    const row = this.get(labId);
    if (row.classId === null) return row;
    const role = this.folder
      .sql<string>("SELECT role FROM members WHERE class_id = ? AND user_id = ?")
      .pluck()
      .get(row.classId, user.id);
    if (role === undefined || (role === "student" && row.releasedAtMs === null)) throw refusals.notFound();
    return row;
  }

  /** The oldest first. */
  ofClass(classId: number): (ClassLab & LabRow)[] {
    return this.folder.sql<StoredLab>(`${SELECT_CLASS_LABS} ORDER BY id`).all(classId).map(withTitle);
  }

  inClass(classId: number, labId: number): ClassLab & LabRow {
    const row = this.folder.sql<StoredLab>(`${SELECT_CLASS_LABS} AND id = ?`).get(classId, labId);
    if (!row) throw refusals.notFound();
    return withTitle(row);
  }

  overview(viewer: User, lab: ClassLab): LabOverview {
    const { sql } = this.folder;
    const facts = sql<Pick<LabOverview, "startedCount" | "submittedCount" | "sourceProjectId">>(`
      SELECT
        (SELECT count(*) FROM lab_progress WHERE lab_id = labs.id AND ${OF_STUDENTS}) AS startedCount,
        (SELECT count(DISTINCT user_id) FROM submissions WHERE lab_id = labs.id AND ${OF_STUDENTS}) AS submittedCount,
        (SELECT id FROM projects WHERE id = source_project_id AND owner_id = ? AND deleted_at_ms IS NULL)
          AS sourceProjectId
      FROM labs WHERE id = ?`).get(viewer.id, lab.id)!;
    const extensions = sql<LabOverview["extensions"][number]>(`
      SELECT user_id AS userId, lab_extensions.due_at_ms AS dueAtMs FROM lab_extensions JOIN labs ON labs.id = lab_id
      WHERE lab_id = ? AND lab_extensions.due_at_ms > labs.due_at_ms AND ${OF_STUDENTS}`).all(lab.id);
    return { ...lab, ...facts, extensions, isInGradebook: this.isInGradebook(lab) };
  }

  isInGradebook({ id }: ClassLab): boolean {
    const found = this.folder.sql(`
      SELECT 1 FROM labs WHERE id = ? AND (
        released_at_ms IS NOT NULL
        OR EXISTS (SELECT 1 FROM submissions WHERE lab_id = labs.id AND ${OF_STUDENTS})
        OR EXISTS (SELECT 1 FROM mark_overrides WHERE lab_id = labs.id AND points IS NOT NULL AND ${OF_STUDENTS}))`);
    return found.get(id) !== undefined;
  }

  /** An extension never makes a deadline earlier, nor gives one to a lab that has none. */
  deadlineOf({ id, dueAtMs }: Pick<LabRow, "id" | "dueAtMs">, userId: number): number | null {
    if (dueAtMs === null) return null;
    const extension = this.folder
      .sql<number>("SELECT due_at_ms FROM lab_extensions WHERE lab_id = ? AND user_id = ?")
      .pluck()
      .get(id, userId);
    return Math.max(dueAtMs, extension ?? dueAtMs);
  }

  snapshotOf(labId: number): Snapshot {
    return this.folder
      .sql<Snapshot>("SELECT blob_id AS blobId, files_json AS filesJson FROM labs WHERE id = ?")
      .get(labId)!;
  }

  /** Gives a lab of the course its row, the first time that it is seen. */
  ofCourse(courseName: string): LabRow {
    const { sql } = this.folder;
    return (
      sql<LabRow>(`SELECT ${COLUMNS} FROM labs WHERE course_name = ?`).get(courseName) ??
      sql<LabRow>(`INSERT INTO labs (course_name) VALUES (?) RETURNING ${COLUMNS}`).get(courseName)!
    );
  }

  /** Adds a lab to a class, or with `labId` replaces that one's files. */
  save(classId: number, labId: number | undefined, lab: Lab): Promise<ClassLab & LabRow> {
    const { sql } = this.folder;
    return storeSnapshot(this.folder, lab.files, ({ blobId, filesJson }) => {
      if (labId === undefined && this.ofClass(classId).length >= labLimits.labsPerClass)
        throw refusals.tooManyLabs();
      const id =
        labId === undefined
          ? sql("INSERT INTO labs (class_id, version) VALUES (?, 0)").run(classId).lastInsertRowid
          : this.inClass(classId, labId).id;
      sql(`
        UPDATE labs SET version = version + 1, title_json = ?, max_points = ?, files_json = ?, blob_id = ?,
          source_project_id = NULL
        WHERE id = ?`).run(JSON.stringify(lab.title), lab.maxPoints, filesJson, blobId, id);
      return this.inClass(classId, Number(id));
    });
  }

  setSourceProject(labId: number, projectId: number): void {
    this.folder.sql("UPDATE labs SET source_project_id = ? WHERE id = ?").run(projectId, labId);
  }

  schedule(labId: number, isReleased: boolean, dueAtMs: number | null): void {
    this.folder
      .sql(
        "UPDATE labs SET released_at_ms = iif(?, coalesce(released_at_ms, ?), NULL), due_at_ms = ? WHERE id = ?",
      )
      .run(Number(isReleased), Date.now(), dueAtMs, labId);
  }

  setExtension(labId: number, userId: number, dueAtMs: number | null): void {
    const { sql } = this.folder;
    sql("DELETE FROM lab_extensions WHERE lab_id = ? AND user_id = ?").run(labId, userId);
    if (dueAtMs !== null) sql("INSERT INTO lab_extensions VALUES (?, ?, ?)").run(labId, userId, dueAtMs);
  }

  /** What staff submitted while they tried it does not hold it. A former student's work does. */
  delete({ id, classId }: LabRow): void {
    const { sql } = this.folder;
    const kept = sql(`
      SELECT 1 FROM submissions WHERE lab_id = :id AND user_id NOT IN (
        SELECT user_id FROM members WHERE class_id = :classId AND role <> 'student'
        UNION SELECT user_id FROM former_members WHERE class_id = :classId AND role <> 'student')`);
    if (kept.get({ id, classId })) throw refusals.hasSubmissions();
    sql("DELETE FROM labs WHERE id = ?").run(id);
  }
}
