import { announceChange } from "@howdah/hdfs/built-in/changes";
import { DataSets } from "@howdah/hdfs/built-in/data-sets";
import { DEFAULT_QUOTA } from "@howdah/hdfs/built-in/usage";
import type { User } from "@howdah/protocol/accounts";
import * as routes from "@howdah/protocol/classes";
import type { DataFolder } from "@howdah/storage";
import type { FeatureContext } from "../feature.ts";
import { notFound } from "../http/api-error.ts";
import { refusals } from "./errors.ts";

export function dataSetRoutes({ api, folder, classes }: FeatureContext): void {
  const { sql } = folder;
  const classesWith = (name: string): number[] =>
    sql<number>("SELECT class_id FROM class_data_sets WHERE name = ?").pluck().all(name);

  function list(user: User, classId: number): routes.DataSet[] {
    const dataSets = new DataSets(folder);
    return sql<{ name: string; isInClass: number }>(`
      SELECT name, max(class_id = :classId) AS isInClass FROM class_data_sets JOIN members USING (class_id)
      WHERE user_id = :userId AND (class_id = :classId OR role = 'teacher') GROUP BY name ORDER BY name`)
      .all({ classId, userId: user.id })
      .map(({ name, isInClass }) => ({ ...dataSets.summarize(name), name, isInClass: isInClass === 1 }));
  }

  /** Published files count against nobody's home, so a teacher has as much again for them. */
  function checkRoom(user: User, classId: number): void {
    const all = list(user, classId);
    const total = (key: "lengthBytes" | "fileCount"): number => all.reduce((sum, each) => sum + each[key], 0);
    const { maxBytes, maxEntries } = DEFAULT_QUOTA;
    if (total("lengthBytes") > maxBytes || total("fileCount") > maxEntries) {
      throw refusals.dataSetsFull(maxBytes, maxEntries);
    }
  }

  api.handle(routes.listDataSets, ({ user, params }) => list(user, params.classId));

  api.handle(
    routes.publishDataSet,
    async ({ user, params: { classId, dataSet }, body: { path, replace } }) => {
      const checkAllowed = (): void => {
        classes.requireTeacher(user, classId);
        const holders = classesWith(dataSet);
        const taught = classes
          .classesOf(user)
          .filter(({ id, role }) => role === "teacher" && holders.includes(id));
        if (path === undefined) {
          if (taught.length === 0) throw notFound();
        } else {
          if (taught.length < holders.length) throw refusals.dataSetTaken(dataSet);
          if (holders.length > 0 && !replace) throw refusals.dataSetExists(dataSet);
        }
      };
      const share = (putFiles?: () => void): Promise<void> =>
        classes.edit(classId, () => {
          checkAllowed();
          putFiles?.();
          sql("INSERT OR IGNORE INTO class_data_sets VALUES (?, ?)").run(dataSet, classId);
          checkRoom(user, classId);
        });
      // Here too, since a large folder takes a while to copy.
      checkAllowed();
      await (path === undefined ? share() : new DataSets(folder).publish(user.name, path, dataSet, share));
      for (const holder of classesWith(dataSet)) announceToClass(folder, holder);
      folder.tidySoon();
    },
  );

  api.handle(routes.withdrawDataSet, async ({ params: { classId, dataSet } }) => {
    await classes.edit(classId, () => {
      const withdrawal = sql("DELETE FROM class_data_sets WHERE name = ? AND class_id = ?");
      if (withdrawal.run(dataSet, classId).changes === 0) throw notFound();
      dropUnusedDataSets(folder);
    });
    announceToClass(folder, classId);
    folder.tidySoon();
  });
}

/** Call it in a transaction. */
export function dropUnusedDataSets(folder: DataFolder): void {
  new DataSets(folder).keepOnly(folder.sql<string>("SELECT name FROM class_data_sets").pluck().all());
}

/** Has the browsers of a class look at their files and their quota again. */
export function announceToClass(folder: DataFolder, classId: number): void {
  const names = folder
    .sql<string>(`
      UPDATE hdfs_usage SET revision = revision + 1
      WHERE owner IN (SELECT name FROM members JOIN users ON id = user_id WHERE class_id = ?) RETURNING owner`)
    .pluck()
    .all(classId);
  for (const name of names) announceChange(folder, name);
}
