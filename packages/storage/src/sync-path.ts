import { open } from "node:fs/promises";

/** Waits until the file's contents, or with `isFolder` the folder's names, are on the disk. */
export async function syncPath(path: string, isFolder: boolean): Promise<void> {
  // Windows cannot sync a folder, and NTFS journals names by itself.
  if (isFolder && process.platform === "win32") return;
  const handle = await open(path, isFolder ? "r" : "r+");
  try {
    await (isFolder ? handle.sync() : handle.datasync());
  } finally {
    await handle.close();
  }
}
