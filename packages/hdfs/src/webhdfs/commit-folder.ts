import { posix } from "node:path";
import type { CommitOptions } from "../file-system.ts";
import { validNames } from "../names.ts";
import { childPath } from "../paths.ts";
import { WorkPool } from "../work-pool.ts";
import type { PendingUpload } from "./pending-upload.ts";
import { checkFree, moveIn } from "./places.ts";
import type { WebHdfs } from "./web-hdfs.ts";

/** Safe to do twice. A rename whose answer was lost may have been made all the same. */
async function ensureMoved(remote: WebHdfs, from: string, to: string): Promise<void> {
  try {
    await moveIn(remote, from, to);
  } catch (error) {
    if ((await remote.stat(from)) || !(await remote.stat(to))) throw error;
  }
}

/**
 * Moves the files into `gathered`, a folder out of sight with a unique name, which then becomes `path` by
 * one rename. Files that an earlier call has moved there stay.
 */
export async function commitFolder(
  remote: WebHdfs,
  { gathered, path }: { readonly gathered: string; readonly path: string },
  files: ReadonlyMap<string, PendingUpload>,
  { replace = false, insist = (step) => step() }: CommitOptions,
): Promise<void> {
  const replaces = replace && (await remote.stat(path)) !== undefined;
  if (!replaces) await checkFree(remote, path);
  for (const name of files.keys()) validNames(childPath(path, name));
  // In the user's sight, and never cleared away as abandoned: this process may get no further.
  const aside = childPath(posix.dirname(path), `_replaced-${posix.basename(gathered)}`);
  const moves: { from: string; to: string }[] = [];
  const move = (from: string, to: string): Promise<void> => {
    moves.push({ from, to });
    return insist(() => ensureMoved(remote, from, to));
  };
  const undo = async (): Promise<void> => {
    for (const { from, to } of moves.toReversed()) await insist(() => ensureMoved(remote, to, from));
    await remote.delete(gathered, true);
  };
  try {
    await insist(() => remote.mkdirs(gathered));
    // Level by level, so that a file in the way of a folder is met as that.
    const depthOf = (name: string): number => posix.normalize(name).split("/").length;
    for (const depth of [...new Set([...files.keys()].map(depthOf))].sort((a, b) => a - b)) {
      const pool = new WorkPool();
      for (const [name, file] of files)
        if (depthOf(name) === depth) pool.add(0, () => move(file.path!, `${gathered}/${name}`));
      await pool.finished();
    }
    if (replaces) await move(path, aside);
    await insist(() => ensureMoved(remote, gathered, path));
  } catch (error) {
    await undo().catch(() => {});
    throw error;
  }
  for (const file of files.values()) file.release();
  // The commit stands even if the old folder stays.
  if (replaces) await insist(() => remote.delete(aside, true)).catch(() => {});
}
