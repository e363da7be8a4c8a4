import type { Account, User } from "@howdah/protocol/accounts";
import type { Access } from "@howdah/protocol/route";
import type { FeatureContext } from "../feature.ts";
import { forbidden } from "../http/api-error.ts";

type Context = Pick<FeatureContext, "folder" | "classes">;
type Row = Omit<Account, "isOwner" | "isTeacher"> & { isOwner: number; isTeacher: number };

export function accountOf({ folder, classes }: Context, user: User): Account {
  const row = folder
    .sql<Row>(`
      SELECT id, name, full_name AS fullName, is_owner AS isOwner, is_teacher AS isTeacher,
        iif(password_hash IS NULL, 'none', iif(is_first_password, 'first', 'own')) AS password
      FROM users WHERE id = ?`)
    .get(user.id)!;
  // A visitor learns nothing of the student's other classes.
  const known = user.visitor && classes.classesOf(user.visitor).map(({ id }) => id);
  return {
    ...row,
    isOwner: row.isOwner === 1,
    isTeacher: row.isTeacher === 1,
    classes: classes.classesOf(user).filter(({ id }) => known?.includes(id) ?? true),
  };
}

function isStaff({ isTeacher, classes }: Account): boolean {
  return isTeacher || classes.some(({ role }) => role !== "student");
}

/** An account with no place keeps its work, and cannot sign in. */
export function hasPlace({ isTeacher, classes }: Account): boolean {
  return isTeacher || classes.length > 0;
}

/** Applies an access rule to someone who is signed in. */
export function requireRole(context: Context, user: User, access: Access, classId: number | undefined): void {
  if (classId !== undefined && access !== "owner") {
    if (access === "teacher") context.classes.requireTeacher(user, classId);
    else if (access === "staff") context.classes.requireStaff(user, classId);
    else context.classes.requireMember(user, classId);
    return;
  }
  if (access === "workspace" || access === "signed-in") return;
  const account = accountOf(context, user);
  const teaches = account.isTeacher || account.classes.some(({ role }) => role === "teacher");
  if (!(access === "owner" ? account.isOwner : access === "teacher" ? teaches : isStaff(account)))
    throw forbidden();
}
