import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import type { Codec } from "../codecs/codec.ts";
import type { RecordStore } from "./record-store.ts";

/** Sorts ranges of groups by a program's own comparator, stably. */
export function comparatorSorter(
  store: RecordStore,
  codec: Codec,
  compare: KeyComparator,
): { sort(order: Int32Array, start: number, end: number): void } {
  const readKey = store.keyReader(codec);
  const keys = Array.from({ length: store.groupCount }, (_, group) => readKey(group));
  return {
    sort: (order, start, end) => void order.subarray(start, end).sort((a, b) => compare(keys[a], keys[b])),
  };
}
