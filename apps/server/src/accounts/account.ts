import type { Account, User } from "@howdah/protocol/accounts";
import type { Person } from "@howdah/protocol/classes";
import type { Access } from "@howdah/protocol/route";
import type { FeatureContext } from "../feature.ts";
import { forbidden } from "../http/api-error.ts";

type Context = Pick<FeatureContext, "folder" | "classes">;

export function accountOf({ folder, classes }: Context, user: User): Account {
  const row = folder
    .sql<Person & { isOwner: number; isTeacher: number }>(
      "SELECT id, name, full_name AS fullName, is_owner AS isOwner, is_teacher AS isTeacher FROM users WHERE id = ?",
    )
    .get(user.id)!;
  return {
    ...row,
    isOwner: row.isOwner === 1,
    isTeacher: row.isTeacher === 1,
    classes: classes.classesOf(user),
  };
}

/** Applies an access rule to someone who is signed in. */
export function requireRole(context: Context, user: User, access: Access, classId: number | undefined): void {
  if (classId !== undefined && access !== "owner") {
    if (access === "teacher") context.classes.requireTeacher(user, classId);
    else if (access === "staff") context.classes.requireStaff(user, classId);
    else context.classes.requireMember(user, classId);
    return;
  }
  if (access === "signed-in") return;
  const { isOwner, isTeacher, classes } = accountOf(context, user);
  const isStaff = isTeacher || classes.some(({ role }) => role !== "student");
  if (!(access === "owner" ? isOwner : access === "teacher" ? isTeacher : isStaff)) throw forbidden();
}
