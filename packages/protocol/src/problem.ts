import { z } from "zod";
import { AdviceId } from "./diagnoses/advice-id.ts";
import { problemIds } from "./problem-ids.ts";

/** Lines and columns count from 1. `file` is relative to the project. */
export const SourcePlace = z.object({ file: z.string(), line: z.number(), column: z.number() });
export type SourcePlace = z.infer<typeof SourcePlace>;

export const ProblemId = z.enum(problemIds);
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
