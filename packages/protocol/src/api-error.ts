import { z } from "zod";

/**
 * The body of every refusal, over HTTP and on the socket. Interfaces explain it in their own language
 * by `code` and `details`. Each feature has codes of its own; a file system's refusal has the name of
 * Hadoop's exception as its code, and `path` in its details.
 */
export const ApiErrorBody = z.object({
  code: z.string(),
  /** In English. */
  message: z.string(),
  details: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type ApiErrorBody = z.infer<typeof ApiErrorBody>;

/** The codes that any route or topic may answer with. */
export type CommonErrorCode =
  | "signed-out"
  | "first-password"
  | "forbidden"
  | "visit-read-only"
  | "wrong-host"
  | "wrong-origin"
  | "not-found"
  /** details: reason */
  | "invalid-request"
  | "request-too-large"
  | "too-many-requests"
  /** details: limit, seconds */
  | "request-rate"
  | "disk-full"
  | "internal-error";
