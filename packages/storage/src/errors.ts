/** The folder cannot be used, for a reason that the person who runs Howdah can mend. */
export class DataFolderError extends Error {
  override readonly name = "DataFolderError";
}

/** The code that Node or SQLite gave an error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

export function isDiskFull(error: unknown): boolean {
  return ["ENOSPC", "EDQUOT", "SQLITE_FULL"].includes(errorCode(error) ?? "");
}
