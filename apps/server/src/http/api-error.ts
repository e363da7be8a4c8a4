import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import { FileSystemError, type FileSystemErrorName } from "@howdah/hdfs/file-system-error";
import type { ApiErrorBody } from "@howdah/protocol/api-error";
import { isDiskFull } from "@howdah/storage";
import type { FastifyBaseLogger, FastifyError } from "fastify";

/** A refusal that is safe to show. Any other error reaches the log, and never the caller. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: ApiErrorBody["details"] = {},
  ) {
    super(message);
  }

  get body(): ApiErrorBody {
    return { code: this.code, message: this.message, details: this.details };
  }
}

export function invalidRequest(reason: string): ApiError {
  return new ApiError(400, "invalid-request", `The request is not valid: ${reason}`, { reason });
}

export function notFound(): ApiError {
  return new ApiError(404, "not-found", "There is nothing at this address.");
}

export function signedOut(): ApiError {
  return new ApiError(401, "signed-out", "Sign in first.");
}

export function forbidden(): ApiError {
  return new ApiError(403, "forbidden", "Your role does not allow this.");
}

export function visitReadOnly(): ApiError {
  return new ApiError(403, "visit-read-only", "Staff can read and run a student's work, but not change it.");
}

export function tooManyRequests(): ApiError {
  return new ApiError(429, "too-many-requests", "Too many requests. Wait a moment, then try again.");
}

const fileSystemStatuses: Record<FileSystemErrorName, number> = {
  FileNotFoundException: 404,
  FileAlreadyExistsException: 409,
  ParentNotDirectoryException: 409,
  PathIsNotEmptyDirectoryException: 409,
  AccessControlException: 403,
  InvalidPathException: 400,
  QuotaExceededException: 413,
  IOException: 400,
};

export function fileSystemRefusal(error: FileSystemError): ApiError {
  const { name, message, path = "" } = error;
  return error instanceof ClusterError
    ? new ApiError(502, `cluster-${error.fault}`, message, { ...error.party, reason: error.reason })
    : new ApiError(fileSystemStatuses[name], name, message, { path });
}

export function toApiError(error: unknown, log: FastifyBaseLogger): ApiError {
  if (error instanceof ApiError) return error;
  if (isDiskFull(error)) {
    process.emitWarning("The disk that holds the data folder is full, so changes are being refused.");
    return new ApiError(507, "disk-full", "The server's disk is full, so nothing was changed.");
  }
  if (error instanceof FileSystemError) return fileSystemRefusal(error);
  const { statusCode = 500, message = "" } = (error ?? {}) as Partial<FastifyError>;
  if (statusCode === 413) return new ApiError(413, "request-too-large", "The request is too large.");
  if (statusCode === 403 || statusCode === 404) return notFound();
  if (statusCode < 500) return invalidRequest(message);
  log.error(error);
  return new ApiError(500, "internal-error", "Something went wrong on the server. Its log has the details.");
}
