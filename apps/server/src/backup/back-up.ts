import { mkdtemp, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { BLOBS_FOLDER, DATABASE_FILE, type DataFolder } from "@howdah/storage";
import { syncPath } from "@howdah/storage/sync-path";
import { writeArchive } from "./archive.ts";

/**
 * Writes the data folder as it is at one moment, while other processes go on using it. The database is
 * copied in one read transaction, and the blobs that the copy names never change. Gives the file's size.
 */
export async function backUp(folder: DataFolder, path: string, signal: AbortSignal): Promise<number> {
  // Beside the target, so that it needs no room on the data's disk, and takes its name only when whole.
  const work = await mkdtemp(join(dirname(path), `${basename(path)}.partial-`));
  let unpin: (() => void) | undefined;
  try {
    unpin = folder.blobs.pinAll();
    const snapshot = join(work, DATABASE_FILE);
    folder.db.prepare("VACUUM INTO ?").run(snapshot);
    const blobs = blobFilesIn(folder, snapshot).map((name) => ({
      name: `${BLOBS_FOLDER}/${name}`,
      path: join(folder.path, BLOBS_FOLDER, name),
    }));
    const archive = join(work, "archive");
    await writeArchive(archive, [{ name: DATABASE_FILE, path: snapshot }, ...blobs], signal);
    await rename(archive, path);
    await syncPath(dirname(path), true);
    return (await stat(path)).size;
  } finally {
    await rm(work, { recursive: true, force: true });
    unpin?.();
  }
}

function blobFilesIn({ db }: DataFolder, snapshot: string): string[] {
  db.prepare("ATTACH ? AS snapshot").run(snapshot);
  try {
    return db
      .prepare<[], string>("SELECT file_name FROM snapshot.blobs WHERE file_name NOT NULL")
      .pluck()
      .all();
  } finally {
    db.exec("DETACH snapshot");
  }
}
