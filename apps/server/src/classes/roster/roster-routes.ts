import { buffer } from "node:stream/consumers";
import { maxMembersPerClass } from "@howdah/protocol/classes";
import { importRoster, previewRoster, type RosterStatus, rosterLimits } from "@howdah/protocol/rosters";
import type { Credentials } from "../../accounts/credentials.ts";
import { refusals as accountRefusals } from "../../accounts/errors.ts";
import { makeFirstPasswords } from "../../accounts/passwords.ts";
import { findPerson, insertUser, isReserved } from "../../accounts/users.ts";
import type { FeatureContext } from "../../feature.ts";
import { limited } from "../../http/limited.ts";
import { refusals } from "../errors.ts";
import { readRoster } from "./read-roster.ts";
import { tooLarge } from "./table.ts";

export function rosterRoutes({ api, folder, classes }: FeatureContext, credentials: Credentials): void {
  /** The same id in another class may be another person, even if the teacher is the same. */
  function statusOf(classId: number, name: string): RosterStatus {
    const person = findPerson(folder, name);
    if (!person) return isReserved(name) ? "conflict" : "new";
    const place = classes.placeOf(person, classId);
    if (place?.role !== "student") return "conflict";
    return place.isRemoved ? "returning" : "member";
  }

  api.handle(previewRoster, async ({ params, query, body }) => {
    const roster = await readRoster(await buffer(limited(body, rosterLimits.fileBytes, tooLarge)), query);
    const rows = roster.rows.map((row) =>
      row.status === "new" ? { ...row, status: statusOf(params.classId, row.name) } : row,
    );
    return { ...roster, rows };
  });

  api.handle(importRoster, async ({ params: { classId }, body }) => {
    const students = [
      ...new Map(body.students.map((student) => [student.name.toLowerCase(), student])).values(),
    ];
    if (students.length > maxMembersPerClass) throw refusals.classFull();
    const conflict = students.find(({ name }) => statusOf(classId, name) === "conflict");
    if (conflict) throw accountRefusals.idConflict(conflict.name);
    const secrets = await makeFirstPasswords(students.filter(({ name }) => !findPerson(folder, name)).length);

    return classes.edit(classId, () =>
      students.flatMap(({ name, fullName }) => {
        // Others may have come and gone while the passwords were being hashed.
        const status = statusOf(classId, name);
        const secret = status === "new" ? secrets.pop() : undefined;
        if (status === "conflict" || (status === "new" && !secret)) throw accountRefusals.idConflict(name);
        const user = findPerson(folder, name) ?? insertUser(folder, name);
        if (fullName) folder.sql("UPDATE users SET full_name = ? WHERE id = ?").run(fullName, user.id);
        if (status !== "member") classes.enrol(classId, user.id, "student");
        return secret ? [credentials.setFirst({ ...user, fullName }, secret)] : [];
      }),
    );
  });
}
