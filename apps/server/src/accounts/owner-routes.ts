import * as routes from "@howdah/protocol/accounts";
import type { Person } from "@howdah/protocol/classes";
import type { FeatureContext } from "../feature.ts";
import { notFound } from "../http/api-error.ts";
import { accountOf, hasPlace } from "./account.ts";
import type { Credentials } from "./credentials.ts";
import { refusals } from "./errors.ts";
import { makeFirstPasswords } from "./passwords.ts";
import { findPerson, insertUser, isReserved } from "./users.ts";

export function ownerRoutes(context: FeatureContext, credentials: Credentials): void {
  const { api, hub, folder, classes } = context;
  const { sql } = folder;
  const teachers = (): Person[] =>
    sql<Person>(
      "SELECT id, name, full_name AS fullName FROM users WHERE is_teacher AND NOT is_owner ORDER BY name",
    ).all();

  api.handle(routes.listTeachers, teachers);

  api.handle(routes.addTeacher, async ({ body: { name, fullName } }) => {
    const [secret] = await makeFirstPasswords(1);
    return folder.commit(() => {
      const known = findPerson(folder, name);
      if (isReserved(name) || (known && classes.hasBeenStudent(known))) throw refusals.idConflict(name);
      const user = known ?? insertUser(folder, name, fullName);
      sql("UPDATE users SET is_teacher = 1 WHERE id = ?").run(user.id);
      return known ? [] : [credentials.setFirst({ ...user, fullName }, secret!)];
    });
  });

  api.handle(routes.removeTeacher, async ({ params }) => {
    const teacher = teachers().find(({ id }) => id === params.userId);
    if (!teacher) throw notFound();
    await folder.commit(() => sql("UPDATE users SET is_teacher = 0 WHERE id = ?").run(teacher.id));
    if (hasPlace(accountOf(context, teacher))) hub.reconnect(teacher);
    else await credentials.endSessions(teacher);
  });

  api.handle(routes.resetAnyPassword, ({ user, body: { name } }) =>
    credentials.reset(() => {
      const person = findPerson(folder, name);
      if (!person || person.id === user.id) throw refusals.noSuchAccount(name);
      return [person];
    }),
  );
}
