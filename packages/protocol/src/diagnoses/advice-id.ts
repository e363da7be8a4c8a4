import { z } from "zod";

/** Mistakes that do not fail a run by themselves. Stable, as a problem's ids are, and apart from them. */
export const AdviceId = z.enum([
  // Seen in the source.
  "method-never-called",
  "other-api-method",
  "value-object-kept",
  "object-reused",
  "offset-as-line-number",
  "offset-as-text",
  "driver-variable",
  "task-variable",
  "late-setting",
  "setting-misspelt",
  "header-skipped-per-split",
  "plus-joins-text",
  "sort-as-text",
  "for-in-loop",
  "values-as-array",
  "pattern-as-text",
  "write-after-promise",
  "integer-too-large",
  // Seen in a run.
  "utf16-order",
  "print-not-write",
  "header-as-data",
  "malformed-record",
  "nan-in-output",
  "parts-not-sorted",
  "numbers-sorted-as-text",
  "group-split",
  "reducer-skew",
  "input-skipped",
  "input-near-name",
  // Seen by Shake.
  "random-answer",
  "reducer-as-combiner",
  "combiner-changes-answer",
  "depends-on-value-order",
  "depends-on-splits",
  "depends-on-reducer-count",
  "order-inside-line",
]);
export type AdviceId = z.infer<typeof AdviceId>;
