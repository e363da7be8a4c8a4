import type { User } from "@howdah/protocol/accounts";
import * as routes from "@howdah/protocol/classes";
import type { DataFolder } from "@howdah/storage";
import { accountOf } from "../accounts/account.ts";
import type { Credentials } from "../accounts/credentials.ts";
import { randomCode } from "../accounts/passwords.ts";
import { lastSharedUrls } from "../accounts/sign-in-link.ts";
import type { FeatureContext } from "../feature.ts";
import { forbidden } from "../http/api-error.ts";
import { every, followValue, type Watch } from "../socket/follow.ts";
import type { DailyQuotas } from "./daily-quotas.ts";
import { announceToClass, dropUnusedDataSets } from "./data-set-routes.ts";
import { refusals } from "./errors.ts";
import { removeFromClass } from "./leaving.ts";

const USAGE_INTERVAL_MS = 5000;

export function classRoutes(context: FeatureContext, credentials: Credentials): void {
  const { api, hub, folder, classes, quotas } = context;
  const { sql } = folder;

  api.handle(routes.createClass, async ({ user, body }) => {
    if (!accountOf(context, user).isTeacher) throw forbidden();
    return classes.requireMember(user, await classes.create(user, body.name, knownTimeZone(body.timeZone)));
  });

  api.handle(routes.updateClass, async ({ user, params: { classId }, body }) => {
    await classes.edit(classId, () => {
      classes.setTimeZone(user, classId, knownTimeZone(body.timeZone));
      sql(`
        UPDATE classes SET name = :name, max_bytes = :maxBytes, max_entries = :maxEntries,
          max_cpu_minutes_per_day = :maxCpuMinutesPerDay, max_runs_per_day = :maxRunsPerDay
        WHERE id = :classId`).run({ ...body.quotas, classId, name: body.name });
    });
    announceToClass(folder, classId);
  });

  api.handle(routes.deleteClass, async ({ params: { classId }, query }) => {
    await removeFromClass(context, credentials, classId, () => {
      const count = classes.students(classId).length;
      if (count !== query.students) throw refusals.hasStudents(count);
      const members = sql<User>(
        "SELECT id, name FROM members JOIN users ON id = user_id WHERE class_id = ?",
      ).all(classId);
      sql("DELETE FROM classes WHERE id = ?").run(classId);
      dropUnusedDataSets(folder);
      return members;
    });
    folder.tidySoon();
  });

  api.handle(routes.setClassCode, ({ params: { classId }, body }) =>
    classes.edit(classId, () =>
      sql("UPDATE classes SET join_code = ? WHERE id = ?").run(body.isOpen ? randomCode() : null, classId),
    ),
  );

  api.handle(routes.getSharedUrls, () => lastSharedUrls(folder));

  hub.serve(routes.classTopic, (subscription) => {
    const { user, params } = subscription;
    const ownChanges: Watch = (wake) => classes.watch((classId) => classId === params.classId && wake());
    return followValue(subscription, [every(USAGE_INTERVAL_MS), ownChanges], () =>
      detailsOf(folder, quotas, classes.requireStaff(user, params.classId).id),
    );
  });
}

function knownTimeZone(timeZone: string): string {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return timeZone;
  } catch {
    throw refusals.unknownTimeZone(timeZone);
  }
}

function detailsOf({ sql }: DataFolder, daily: DailyQuotas, classId: number): routes.ClassDetails {
  const { code, ...quotas } = sql<routes.ClassQuotas & { code: string | null }>(`
    SELECT join_code AS code, max_bytes AS maxBytes, max_entries AS maxEntries,
      max_cpu_minutes_per_day AS maxCpuMinutesPerDay, max_runs_per_day AS maxRunsPerDay
    FROM classes WHERE id = ?`).get(classId)!;
  const members = sql<Omit<routes.Member, "cpuMsToday" | "runsToday">>(`
    SELECT id, name, full_name AS fullName, role, signed_in_at_ms AS signedInAtMs,
      ifnull(used_bytes, 0) AS usedBytes, ifnull(used_entries, 0) AS usedEntries
    FROM members JOIN users ON id = user_id LEFT JOIN hdfs_usage ON owner = name AND role = 'student'
    WHERE class_id = ? ORDER BY role = 'student', role DESC, name`).all(classId);
  return {
    code,
    quotas,
    members: members.map((member) => {
      const { cpuMs, runs } = daily.usedToday(member.name);
      return { ...member, cpuMsToday: cpuMs, runsToday: runs };
    }),
  };
}
