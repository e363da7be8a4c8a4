import type { Database } from "better-sqlite3";
import { DataFolderError } from "./errors.ts";
import type { Leases } from "./leases.ts";
import { accountsSchema } from "./schema/accounts.ts";
import { blobBasesSchema, blobsSchema } from "./schema/blobs.ts";
import { boardSchema } from "./schema/board.ts";
import { classesSchema } from "./schema/classes.ts";
import { hdfsSchema } from "./schema/hdfs.ts";
import { labsSchema } from "./schema/labs.ts";
import { locationsSchema } from "./schema/locations.ts";
import { marksSchema } from "./schema/marks.ts";
import { projectsSchema } from "./schema/projects.ts";
import { replaysSchema } from "./schema/replays.ts";
import { runsSchema } from "./schema/runs.ts";

/** Step N brings format N to format N + 1. A step that has been released never changes. */
export const MIGRATIONS: readonly string[] = [
  [
    blobsSchema,
    hdfsSchema,
    accountsSchema,
    classesSchema,
    projectsSchema,
    runsSchema,
    replaysSchema,
    locationsSchema,
    labsSchema,
    boardSchema,
    marksSchema,
  ].join("\n"),
  blobBasesSchema,
];

export function migrate(db: Database, leases: Leases, migrations: readonly string[]): void {
  const readFormat = (): number => db.pragma("user_version", { simple: true }) as number;
  if (readFormat() === migrations.length) return;

  const upgrade = db.transaction(() => {
    // Read again under the write lock: another process may just have done the work.
    const format = readFormat();
    if (format === migrations.length) return;
    if (format > migrations.length) {
      throw new DataFolderError(
        `it has format ${format}, and this Howdah reads up to format ${migrations.length}. Upgrade Howdah.`,
      );
    }
    if (format > 0 && leases.others().some((id) => leases.isAlive(id))) {
      throw new DataFolderError(
        "it needs an upgrade, but another Howdah process is using it. Stop that process, then try again.",
      );
    }
    for (const step of migrations.slice(format)) db.exec(step);
    const [broken] = db.pragma("foreign_key_check") as { table: string }[];
    if (broken)
      throw new DataFolderError(`its upgrade would leave rows of ${broken.table} that refer to nothing.`);
    db.pragma(`user_version = ${migrations.length}`);
  });
  // Most changes to a table mean making it anew, and dropping the old one would delete the rows that refer to it.
  db.pragma("foreign_keys = OFF");
  upgrade.immediate();
  db.pragma("foreign_keys = ON");
}
