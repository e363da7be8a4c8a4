import { errorCode, isDiskFull } from "@howdah/storage/errors";
import { DiskFullError, FileSystemError } from "../file-system-error.ts";

/** Rethrows a failure of the disk or the database in words that name no path of the host's. */
export function rethrowPlainly(error: unknown): never {
  const code = errorCode(error);
  if (code === undefined || code.startsWith("ERR_")) throw error;
  const message = `The disk that holds Howdah's data reported an error (${code}).`;
  throw diskFullError(error) ?? withCause(new FileSystemError("IOException", message), error);
}

/** Undefined unless that is what `error` says. */
export function diskFullError(error: unknown): FileSystemError | undefined {
  const message =
    "No space left on device: the disk that holds Howdah's data is full. Files already stored are unharmed.";
  return isDiskFull(error) ? withCause(new DiskFullError(message), error) : undefined;
}

function withCause(error: FileSystemError, cause: unknown): FileSystemError {
  return Object.assign(error, { cause });
}
