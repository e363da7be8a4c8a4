import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import type { Codec } from "../codecs/codec.ts";
import type { RecordStore } from "./record-store.ts";

/** Sorts ranges of groups by a program's own comparator, and notes which it calls equal. */
export class ComparatorSorter {
  /** For each group, the first in sorted order of those that are equal to it. */
  readonly leaders: Int32Array;
  hasTies = false;
  private readonly keys: unknown[];

  constructor(
    store: RecordStore,
    codec: Codec,
    private readonly compare: KeyComparator,
  ) {
    const readKey = store.keyReader(codec);
    this.keys = Array.from({ length: store.groupCount }, (_, group) => readKey(group));
    this.leaders = new Int32Array(store.groupCount);
  }

  sort(order: Int32Array, start: number, end: number): void {
    const { keys, compare, leaders } = this;
    order.subarray(start, end).sort((a, b) => compare(keys[a], keys[b]));
    for (let index = start; index < end; index++) {
      const group = order[index]!;
      const isTied = index > start && compare(keys[order[index - 1]!], keys[group]) === 0;
      leaders[group] = isTied ? leaders[order[index - 1]!]! : group;
      this.hasTies ||= isTied;
    }
  }
}
