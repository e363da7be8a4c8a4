import { randomUUID } from "node:crypto";
import type { FileSystem } from "@howdah/hdfs";
import { childPath } from "@howdah/hdfs/paths";
import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";

export interface Filler {
  readonly folder: DataFolder;
  readonly user: User;
}

/** Lends `work` a hidden path in the home, to fill and then rename. If it fails or the server dies, the path goes. */
export async function fillAside<T>(
  hdfs: FileSystem,
  { folder, user }: Filler,
  work: (path: string) => Promise<T>,
): Promise<T> {
  const path = childPath(hdfs.workingDirectory, `._COPYING_${randomUUID()}`);
  folder.sql("INSERT INTO leased_paths VALUES (?, ?, ?)").run(path, user.id, folder.leases.ownId);
  const result = await work(path).catch(async (error) => {
    await hdfs.delete(path, true);
    forget(folder, path);
    throw error;
  });
  forget(folder, path);
  return result;
}

/** Deletes what ended servers were filling. What is on a cluster that is down waits for the next start. */
export async function clearAbandonedFillings({ folder, fileSystemAt, log }: FeatureContext): Promise<void> {
  const fillings = folder.sql<User & { path: string; leaseId: string }>(
    "SELECT id, name, path, lease_id AS leaseId FROM leased_paths JOIN users ON id = user_id",
  );
  for (const { path, leaseId, ...user } of fillings.all()) {
    try {
      if (folder.leases.isAlive(leaseId)) continue;
      await fileSystemAt(user, path).delete(path, true);
      forget(folder, path);
    } catch (error) {
      // Its location has been removed.
      if (error instanceof ApiError) forget(folder, path);
      else log.warn(`Could not delete the unfinished ${path}: ${(error as Error).message}`);
    }
  }
}

function forget(folder: DataFolder, path: string): void {
  folder.sql("DELETE FROM leased_paths WHERE path = ?").run(path);
}
