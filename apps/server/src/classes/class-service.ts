import type { User } from "@howdah/protocol/accounts";
import {
  defaultClassQuotas,
  type Membership,
  maxMembersPerClass,
  type Person,
  type Role,
} from "@howdah/protocol/classes";
import type { DataFolder } from "@howdah/storage";
import { Changes } from "../changes.ts";
import { forbidden, notFound } from "../http/api-error.ts";
import { refusals } from "./errors.ts";

const selectMemberships = `
  SELECT id, name, time_zone AS timeZone, role FROM members JOIN classes ON id = class_id WHERE user_id = ?`;

export interface TimeZoneChange {
  readonly classId: number;
  readonly actor: User;
}

/** Who is in which class. A class that a user is not in is refused as if it did not exist. */
export class ClassService {
  private readonly changes = new Changes<number>();
  /** Tells the id of a class whose members or settings have changed. */
  readonly watch = this.changes.watch;
  private readonly timeZoneChanges = new Changes<TimeZoneChange>();
  /** Tells inside the transaction that changes the zone. */
  readonly watchTimeZones = this.timeZoneChanges.watch;

  constructor(private readonly folder: DataFolder) {}

  /** The newest first. */
  classesOf(user: User): Membership[] {
    return this.folder.sql<Membership>(`${selectMemberships} ORDER BY id DESC`).all(user.id);
  }

  requireMember(user: User, classId: number): Membership {
    const membership = this.folder.sql<Membership>(`${selectMemberships} AND id = ?`).get(user.id, classId);
    if (!membership) throw notFound();
    return membership;
  }

  requireStaff(user: User, classId: number): Membership {
    const membership = this.requireMember(user, classId);
    if (membership.role === "student") throw forbidden();
    return membership;
  }

  requireTeacher(user: User, classId: number): Membership {
    const membership = this.requireMember(user, classId);
    if (membership.role !== "teacher") throw forbidden();
    return membership;
  }

  timeZoneOf(classId: number): string {
    return this.folder.sql<string>("SELECT time_zone FROM classes WHERE id = ?").pluck().get(classId)!;
  }

  /** Call it inside `edit`. */
  setTimeZone(actor: User, classId: number, timeZone: string): void {
    if (timeZone === this.timeZoneOf(classId)) return;
    this.folder.sql("UPDATE classes SET time_zone = ? WHERE id = ?").run(timeZone, classId);
    this.timeZoneChanges.tell({ classId, actor });
  }

  /** In the order of their ids on the roster. */
  students(classId: number): Person[] {
    return this.folder
      .sql<Person>(`
        SELECT id, name, full_name AS fullName FROM members JOIN users ON id = user_id
        WHERE class_id = ? AND role = 'student' ORDER BY name`)
      .all(classId);
  }

  /** With those who were removed, whose marks come back with them. */
  studentIdsEver(classId: number): number[] {
    return this.folder
      .sql<number>(`
        SELECT user_id FROM members WHERE class_id = :classId AND role = 'student'
        UNION SELECT user_id FROM former_members WHERE class_id = :classId AND role = 'student'`)
      .pluck()
      .all({ classId });
  }

  requireStudent(classId: number, userId: number): Person {
    const student = this.folder
      .sql<Person>(`
        SELECT id, name, full_name AS fullName FROM members JOIN users ON id = user_id
        WHERE class_id = ? AND user_id = ? AND role = 'student'`)
      .get(classId, userId);
    if (!student) throw notFound();
    return student;
  }

  isStaffOver(user: User, studentId: number): boolean {
    const query = "SELECT 1 FROM supervision WHERE staff_id = ? AND student_id = ?";
    return this.folder.sql(query).get(user.id, studentId) !== undefined;
  }

  /** No account is both student and staff: resetting its password in one class would open another. */
  hasBeenStudent(user: User): boolean {
    return this.rolesEver(user).includes("student");
  }

  hasBeenStaff(user: User): boolean {
    return this.rolesEver(user).some((role) => role !== "student");
  }

  /** Their role if they are in the class, or were in it. */
  placeOf(user: Pick<User, "id">, classId: number): { role: Role; isRemoved: boolean } | undefined {
    const place = this.folder
      .sql<{ role: Role; isRemoved: number }>(`
        SELECT role, 0 AS isRemoved FROM members WHERE class_id = :classId AND user_id = :userId
        UNION ALL SELECT role, 1 FROM former_members WHERE class_id = :classId AND user_id = :userId`)
      .get({ classId, userId: user.id });
    return place && { role: place.role, isRemoved: place.isRemoved === 1 };
  }

  async create(teacher: User, name: string, timeZone: string): Promise<number> {
    const classId = await this.folder.commit(() => {
      const id = this.folder
        .sql<number>(`
          INSERT INTO classes (name, time_zone, max_bytes, max_entries, max_cpu_minutes_per_day, max_runs_per_day)
          VALUES (:name, :timeZone, :maxBytes, :maxEntries, :maxCpuMinutesPerDay, :maxRunsPerDay) RETURNING id`)
        .pluck()
        .get({ name, timeZone, ...defaultClassQuotas })!;
      this.enrol(id, teacher.id, "teacher");
      return id;
    });
    this.changes.tell(classId);
    return classId;
  }

  /** Call it inside `edit`. */
  enrol(classId: number, userId: number, role: Role): void {
    const count = this.folder
      .sql<number>("SELECT count(*) FROM members WHERE class_id = ?")
      .pluck()
      .get(classId)!;
    if (count >= maxMembersPerClass) throw refusals.classFull();
    this.folder.sql("INSERT INTO members VALUES (?, ?, ?)").run(classId, userId, role);
    this.folder.sql("DELETE FROM former_members WHERE class_id = ? AND user_id = ?").run(classId, userId);
  }

  /** One durable transaction on a class's members or settings, which a refusal undoes whole. */
  async edit<T>(classId: number, work: () => T): Promise<T> {
    const result = await this.folder.commit(work);
    this.changes.tell(classId);
    return result;
  }

  private rolesEver(user: User): Role[] {
    return this.folder
      .sql<Role>(
        "SELECT role FROM members WHERE user_id = :id UNION SELECT role FROM former_members WHERE user_id = :id",
      )
      .pluck()
      .all({ id: user.id });
  }
}
