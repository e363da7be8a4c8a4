import type { Advice } from "@howdah/protocol/diagnoses/advice";

type ByCase = Record<string, Advice["id"][]>;

/** What the coach rightly says of an ordinary run. Any other case that succeeds must get nothing. */
export const TRUE_ADVICE: ByCase = {
  // Its keys are offsets, turned into text.
  "hello-hadoop-v2": ["numbers-sorted-as-text"],
  "hidden-files": ["input-skipped"],
  // These two write NaN on purpose.
  "number-formats": ["nan-in-output"],
  "writables-composite": ["nan-in-output"],
};

/** What Shake rightly finds. */
export const TRUE_FINDINGS: ByCase = {
  // It writes down each pass of its combiner.
  "combiner-passes": ["combiner-changes-answer"],
  // Neither reducer adds up what its combiner does.
  "comparators-with-combiner": ["combiner-changes-answer"],
  "library-classes": ["combiner-changes-answer"],
  // It keeps the last value of each key.
  "hello-hadoop-two-files": ["depends-on-value-order"],
  // Each pass adds a separator, and the values are joined as they come.
  "hello-hadoop-v2": ["reducer-as-combiner", "order-inside-line"],
  "word-index": ["order-inside-line"],
  // These write their split's range, or a line for each map.
  "split-boundaries": ["depends-on-splits"],
  "multiple-outputs-map-only": ["depends-on-splits"],
  // It writes its task's counts, which every variation changes.
  "counters-in-a-task": [
    "combiner-changes-answer",
    "depends-on-value-order",
    "depends-on-splits",
    "depends-on-reducer-count",
  ],
  // It also counts cities in each reducer.
  "old-api-secondary-sort": ["depends-on-splits", "depends-on-reducer-count"],
};
