/** The folder cannot be used, for a reason that the person who runs Howdah can mend. */
export class DataFolderError extends Error {
  override readonly name = "DataFolderError";
}

/** The code that Node or SQLite gave an error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** SQLite has the last of these codes for a disk with no room for its shared memory's file. */
const DISK_FULL_CODES = ["ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"];

export function isDiskFull(error: unknown): boolean {
  return (
    error instanceof Error && (DISK_FULL_CODES.includes(errorCode(error) ?? "") || isDiskFull(error.cause))
  );
}
