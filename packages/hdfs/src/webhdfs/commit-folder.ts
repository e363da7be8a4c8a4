import { posix } from "node:path";
import { validNames } from "../built-in/names.ts";
import { childPath } from "../paths.ts";
import { WorkPool } from "../work-pool.ts";
import type { Home } from "./home.ts";
import type { PendingUpload } from "./pending-upload.ts";
import { checkFree, moveIn } from "./places.ts";

/** Gathers the files in a folder out of sight, which then takes its name by one rename. */
export async function commitFolder(
  home: Home,
  path: string,
  files: ReadonlyMap<string, PendingUpload>,
  replace: boolean,
): Promise<void> {
  const { remote } = home;
  const replaces = replace && (await remote.stat(path)) !== undefined;
  if (!replaces) await checkFree(remote, path);
  for (const name of files.keys()) validNames(childPath(path, name));
  const gathered = await home.newPendingPath();
  const undoings: (() => Promise<void>)[] = [];
  const move = async (from: string, to: string): Promise<void> => {
    await moveIn(remote, from, to);
    undoings.push(() => remote.rename(to, from));
  };
  try {
    await remote.mkdirs(`${gathered}/new`);
    // Level by level, so that a file in the way of a folder is met as that.
    const depthOf = (name: string): number => posix.normalize(name).split("/").length;
    for (const depth of [...new Set([...files.keys()].map(depthOf))].sort((a, b) => a - b)) {
      const pool = new WorkPool();
      for (const [name, file] of files)
        if (depthOf(name) === depth) pool.add(0, () => move(file.path!, `${gathered}/new/${name}`));
      await pool.finished();
    }
    if (replaces) await move(path, `${gathered}/old`);
    await moveIn(remote, `${gathered}/new`, path);
  } catch (error) {
    for (const undo of undoings.toReversed()) await undo();
    await remote.delete(gathered, true);
    throw error;
  }
  for (const file of files.values()) file.release();
  // What cannot be deleted now is cleared away later, as abandoned.
  await remote.delete(gathered, true).catch(() => {});
}
