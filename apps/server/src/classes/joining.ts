import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import { accountOf } from "../accounts/account.ts";
import { tidyCode } from "../accounts/passwords.ts";
import type { FeatureContext } from "../feature.ts";
import { refusals } from "./errors.ts";

/** A code is 49 random bits, so guesses need no limit, which would shut out a room behind one address. */
export function classOfCode(folder: DataFolder, code: string): number {
  const classId = folder
    .sql<number>("SELECT id FROM classes WHERE join_code = ?")
    .pluck()
    .get(tidyCode(code));
  if (classId === undefined) throw refusals.wrongCode();
  return classId;
}

/** Call it inside `classes.edit`. Joining twice changes nothing. */
export function joinAsStudent(context: FeatureContext, user: User, code: string): void {
  const { folder, classes } = context;
  const classId = classOfCode(folder, code);
  if (accountOf(context, user).isTeacher || classes.hasBeenStaff(user)) throw refusals.staffCannotJoin();
  const place = classes.placeOf(user, classId);
  if (place?.isRemoved) throw refusals.removedFromClass();
  if (!place) classes.enrol(classId, user.id, "student");
}
