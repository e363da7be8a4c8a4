import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { isClutter } from "@howdah/protocol/saved-names";
import { BLOBS_FOLDER, DATABASE_FILE, openDataFolder } from "@howdah/storage";
import { DataFolderError } from "@howdah/storage/errors";
import { syncPath } from "@howdah/storage/sync-path";
import { DamagedArchive, unpackArchive } from "./archive.ts";

const WORK_FOLDER = "restoring";
/** An empty folder may have these: what a restore that was killed has left, and a mount point's own. */
const HARMLESS = [WORK_FOLDER, "lost+found"];
const ARCHIVED_NAMES = new RegExp(`^(${DATABASE_FILE.replace(".", "\\.")}|${BLOBS_FOLDER}/[\\w-]+)$`);

/** Fills an empty or missing data folder from a backup, and leaves it empty if that fails. */
export async function restore(backupPath: string, dataPath: string, signal: AbortSignal): Promise<void> {
  await mkdir(dataPath, { recursive: true, mode: 0o700 });
  if ((await readdir(dataPath)).some((name) => !HARMLESS.includes(name) && !isClutter(name))) {
    throw new DataFolderError(`${dataPath} is not empty. Move it aside, or name a new folder with --data.`);
  }
  const work = join(dataPath, WORK_FOLDER);
  await rm(work, { recursive: true, force: true });
  try {
    await unpackArchive(backupPath, work, ARCHIVED_NAMES, signal);
    if (!existsSync(join(work, DATABASE_FILE))) throw new DamagedArchive("it holds no database");
    await prepare(work);
    await syncPath(join(work, BLOBS_FOLDER), true);
    // The database goes last, so that it never names a blob that is not there.
    for (const name of [BLOBS_FOLDER, DATABASE_FILE]) await rename(join(work, name), join(dataPath, name));
    await syncPath(dataPath, true);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

/** Opening brings an older format up to date, and refuses a newer one. */
async function prepare(path: string): Promise<void> {
  const folder = openDataFolder(path);
  try {
    // A session may have been revoked since the backup, and the pins' processes are elsewhere.
    await folder.commit(() => folder.db.exec("DELETE FROM tokens; DELETE FROM blob_pins;"));
    // Only the database's main file is moved, and a checkpoint on closing would fail in silence.
    folder.db.pragma("wal_checkpoint(TRUNCATE)");
  } finally {
    await folder.close();
  }
}
