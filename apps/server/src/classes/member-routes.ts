import type { User } from "@howdah/protocol/accounts";
import * as routes from "@howdah/protocol/classes";
import { accountOf } from "../accounts/account.ts";
import type { Credentials } from "../accounts/credentials.ts";
import { refusals as accountRefusals } from "../accounts/errors.ts";
import { makeFirstPasswords } from "../accounts/passwords.ts";
import { findPerson, insertUser, isReserved } from "../accounts/users.ts";
import type { FeatureContext } from "../feature.ts";
import { forbidden, notFound } from "../http/api-error.ts";
import { refusals } from "./errors.ts";
import { removeFromClass } from "./leaving.ts";

export function memberRoutes(context: FeatureContext, credentials: Credentials): void {
  const { api, folder, classes } = context;
  const { sql } = folder;

  function member(classId: number, userId: number): routes.Person & { role: routes.Role } {
    const found = sql<routes.Person & { role: routes.Role }>(`
      SELECT id, name, full_name AS fullName, role FROM members JOIN users ON id = user_id
      WHERE class_id = ? AND user_id = ?`).get(classId, userId);
    if (!found) throw notFound();
    return found;
  }

  function outranks(user: User, classId: number, role: routes.Role): boolean {
    const own = classes.placeOf(user, classId);
    return own !== undefined && !own.isRemoved && routes.outranks(own.role, role);
  }

  /** Whoever knows a password has all its rights, so a reset must give the caller none that they lack. */
  function resettable(user: User, classId: number, userId: number): routes.Person {
    const person = member(classId, userId);
    if (!outranks(user, classId, person.role)) throw forbidden();
    const account = accountOf(context, person);
    if (account.isTeacher || !account.classes.every(({ id, role }) => outranks(user, id, role))) {
      throw refusals.resetNeedsOwner(person.name);
    }
    return person;
  }

  /** A teacher, or someone whom the caller has on their staff or had in this class. */
  function isKnownStaff(user: User, classId: number, person: User): boolean {
    const account = accountOf(context, person);
    if (account.isTeacher) return true;
    if (classes.hasBeenStudent(person)) return false;
    return (
      classes.placeOf(person, classId) !== undefined ||
      account.classes.some(({ id }) => outranks(user, id, "assistant"))
    );
  }

  api.handle(routes.addStaff, async ({ user, params: { classId }, body: { name, fullName, role } }) => {
    const [secret] = await makeFirstPasswords(1);
    return classes.edit(classId, () => {
      const known = findPerson(folder, name);
      if (known && classes.placeOf(known, classId)?.isRemoved === false)
        throw refusals.alreadyMember(known.name);
      if (isReserved(name) || (known && !isKnownStaff(user, classId, known)))
        throw accountRefusals.idConflict(name);
      const added = known ?? insertUser(folder, name, fullName);
      classes.enrol(classId, added.id, role);
      return known ? [] : [credentials.setFirst({ ...added, fullName }, secret!)];
    });
  });

  api.handle(routes.removeMember, async ({ user, params: { classId, userId } }) => {
    if (userId === user.id) throw forbidden();
    await removeFromClass(context, credentials, classId, () => {
      // Two teachers who remove each other at once must not leave the class with none.
      classes.requireTeacher(user, classId);
      const person = member(classId, userId);
      sql("DELETE FROM members WHERE class_id = ? AND user_id = ?").run(classId, userId);
      sql("INSERT INTO former_members VALUES (?, ?, ?)").run(classId, userId, person.role);
      return [person];
    });
  });

  api.handle(routes.signOutMember, async ({ user, params: { classId, userId } }) => {
    const person = member(classId, userId);
    if (!outranks(user, classId, person.role)) throw forbidden();
    await credentials.endSessions(person);
  });

  api.handle(routes.resetPasswords, ({ user, params, body }) =>
    credentials.reset(() =>
      [...new Set(body.userIds)].map((userId) => resettable(user, params.classId, userId)),
    ),
  );
}
