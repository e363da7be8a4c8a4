import { z } from "zod";

/** The lines of one key that only one side has. Few are given, and long ones are cut near where they part. */
export const KeyDifference = z.object({
  /** The name of its files without their task's number: `part`, or a name given to MultipleOutputs. */
  output: z.string(),
  key: z.string(),
  left: z.array(z.string()),
  right: z.array(z.string()),
});
export type KeyDifference = z.infer<typeof KeyDifference>;

/** How two results differ. The order of lines, and which part file holds a line, make no difference. */
export const Comparison = z.object({
  /** Both have the same files, empty ones too, with the same bytes. */
  isIdentical: z.literal(true).optional(),
  /** Keys that differ in more than rounding or the order inside a line. */
  changedKeys: z.number(),
  /** The first few of them. */
  changes: z.array(KeyDifference),
  /** The same count by kind, if that was asked for and it is not 0. */
  kinds: z.object({ wrong: z.number(), missing: z.number(), extra: z.number() }).optional(),
  roundedLines: z.number(),
  reorderedLines: z.number(),
  /** The first line in which only the order differs. */
  reordering: KeyDifference.optional(),
});
export type Comparison = z.infer<typeof Comparison>;
