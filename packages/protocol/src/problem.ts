import { z } from "zod";
import { AdviceId } from "./diagnoses/advice-id.ts";

/** Lines and columns count from 1. `file` is relative to the project. */
export const SourcePlace = z.object({ file: z.string(), line: z.number(), column: z.number() });
export type SourcePlace = z.infer<typeof SourcePlace>;

/** Stable: interfaces explain a problem, in their own language, by its id and its `details`. */
export const ProblemId = z.enum([
  "compile-error",
  /** The file exports neither `main` nor `map`. */
  "no-entry-point",
  /** An error of the program's own, or of JavaScript's. */
  "program-error",
  /** details: path */
  "output-exists",
  /** details: path */
  "input-missing",
  /** details: path */
  "input-is-folder",
  /** details: path, offset */
  "input-not-utf8",
  /** details: path */
  "input-corrupt",
  /** details: path, where known */
  "file-system-error",
  "invalid-job",
  /** details: name */
  "class-not-top-level",
  /** details: role (key or value), expected, received */
  "type-mismatch",
  /** details: type, value */
  "number-out-of-range",
  /** details: partition, reducers */
  "illegal-partition",
  "values-read-twice",
  /** details: method */
  "async-method",
  /** details: method */
  "method-returns-value",
  /** details: method, className */
  "method-missing",
  "old-api-parameters",
  "combiner-changed-key",
  /** details: seconds */
  "no-progress",
  /** details: seconds */
  "time-limit",
  /** details: megabytes */
  "memory-limit",
  /** details: megabytes */
  "log-limit",
  /** details: megabytes */
  "output-limit",
  /** details: attempts */
  "worker-died",
  "server-stopped",
  "internal-error",
]);
export type ProblemId = z.infer<typeof ProblemId>;

export const Details = z.record(z.string(), z.union([z.string(), z.number()]));

export const Problem = z.object({
  id: ProblemId,
  /** An exception's name, such as `FileAlreadyExistsException` or `TypeError`. */
  errorName: z.string(),
  /** In English, and in Hadoop's words where Hadoop has them. */
  message: z.string(),
  details: Details,
  /** The mistake that probably led to it. */
  cause: z.object({ id: AdviceId, details: Details }).optional(),
  /** The program's own frames, innermost first. */
  stack: z.array(SourcePlace.extend({ functionName: z.string().optional() })),
  attemptId: z.string().optional(),
  /** The record that a map task was working on. Long records are cut. */
  input: z.object({ path: z.string(), offset: z.number(), record: z.string() }).optional(),
  /** The key that a reducer or combiner was working on. */
  key: z.string().optional(),
});
export type Problem = z.infer<typeof Problem>;
