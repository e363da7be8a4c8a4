import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Codec } from "../codecs/codec.ts";
import { PatienceSort } from "./patience-sort.ts";
import type { RecordStore } from "./record-store.ts";

/** Sorts ranges of groups by a program's own comparator, and notes which it calls equal. */
export class ComparatorSorter {
  /** For each group, the first in sorted order of those that are equal to it. */
  readonly leaders: Int32Array;
  hasTies = false;

  constructor(
    private readonly store: RecordStore,
    private readonly codec: Codec,
    private readonly compare: KeyComparator,
  ) {
    this.leaders = new Int32Array(store.groupCount);
  }

  sort(order: Int32Array, start: number, end: number): void {
    const groups = order.slice(start, end);
    const keys = this.decode(groups, this.gather(groups));
    const sorted = new PatienceSort(keys, this.compare);
    this.hasTies ||= sorted.hasTies;
    this.place(sorted, groups, keys, order.subarray(start, end));
  }

  /** Lays the groups' keys end to end, since a reader is slow to jump about. */
  private gather(groups: Int32Array): ByteWriter {
    const { keys, keyStarts } = this.store;
    const gathered = new ByteWriter(16 * groups.length);
    for (let at = 0; at < groups.length; at++) {
      const start = keyStarts[groups[at]!]!;
      gathered.copy(keys, start, keyStarts[groups[at]! + 1]! - start);
    }
    return gathered;
  }

  private decode(groups: Int32Array, gathered: ByteWriter): unknown[] {
    const { keyStarts } = this.store;
    const reader = new ByteReader(gathered);
    reader.reload(gathered, gathered.position);
    const keys = new Array<unknown>(groups.length);
    for (let at = 0; at < groups.length; at++) {
      reader.position = reader.end;
      reader.end += keyStarts[groups[at]! + 1]! - keyStarts[groups[at]!]!;
      keys[at] = this.codec.read(reader);
    }
    return keys;
  }

  private place(sorted: PatienceSort, groups: Int32Array, keys: readonly unknown[], order: Int32Array): void {
    const { compare, leaders } = this;
    const { indexes, hasTies } = sorted;
    for (let at = 0; at < indexes.length; at++) {
      const group = groups[indexes[at]!]!;
      const isTied = hasTies && at > 0 && compare(keys[indexes[at - 1]!], keys[indexes[at]!]) === 0;
      order[at] = group;
      leaders[group] = isTied ? leaders[order[at - 1]!]! : group;
    }
  }
}
