import { statfsSync } from "node:fs";

/** Files leave this much to the database, which needs room to save, to sign in and even to delete. */
const RESERVE_BYTES = 256 * 2 ** 20;
const RESERVE_SHARE_OF_SMALL_DISK = 0.05;
/** Others write to the disk too, so it is asked again after this much. */
const CHECK_EVERY_BYTES = 8 * 2 ** 20;

/** What the disk that holds `path` has free beyond the reserve. Negative once that is in use. */
export function spareDiskBytes(path: string): number {
  const { blocks, bavail, bsize } = statfsSync(path);
  // Some network file systems state no size.
  if (blocks === 0) return Number.POSITIVE_INFINITY;
  return bavail * bsize - Math.min(RESERVE_BYTES, blocks * bsize * RESERVE_SHARE_OF_SMALL_DISK);
}

/** Gives a check to call before each write. It fails as a full disk does if the write would take from the reserve. */
export function reserveGuard(path: string): (bytes: number) => void {
  let allowedBytes = 0;
  return (bytes) => {
    if (bytes > allowedBytes) allowedBytes = Math.min(spareDiskBytes(path), bytes + CHECK_EVERY_BYTES);
    if (bytes > allowedBytes) {
      throw Object.assign(new Error("The disk is down to the space that is reserved for the database."), {
        code: "ENOSPC",
      });
    }
    allowedBytes -= bytes;
  };
}
