import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import { ByteReader } from "../bytes/byte-reader.ts";
import type { Codec } from "../codecs/codec.ts";
import type { RecordStore } from "./record-store.ts";

/** Sorts ranges of groups by a program's own comparator, stably. */
export function comparatorSorter(
  store: RecordStore,
  codec: Codec,
  compare: KeyComparator,
): { sort(order: Int32Array, start: number, end: number): void } {
  const reader = new ByteReader(store.keys);
  reader.reload(store.keys, store.keys.position);
  const keys = Array.from({ length: store.groupCount }, (_, group) => {
    reader.position = store.keyStarts[group]!;
    reader.end = store.keyStarts[group + 1]!;
    return codec.read(reader);
  });
  return {
    sort: (order, start, end) => void order.subarray(start, end).sort((a, b) => compare(keys[a], keys[b])),
  };
}
