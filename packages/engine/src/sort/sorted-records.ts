import { RunWriter } from "../runs/run-writer.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { comparatorSorter } from "./comparator-sort.ts";
import { withRoom } from "./int-arrays.ts";
import { RadixSorter } from "./radix-sort.ts";
import { type RecordStore, VALUE_LENGTH_BYTES } from "./record-store.ts";

/** Puts a store's records in order of partition, key and arrival, and hands them out as runs. */
export class SortedRecords {
  private readonly radixSorter: RadixSorter;
  private readonly writer = new RunWriter();
  /** The groups, sorted. */
  private order: Int32Array = new Int32Array(0);
  /** The places of the records' values, sorted. */
  private valuePlaces: Int32Array = new Int32Array(0);
  /** For each group, where its values end in `valuePlaces`. */
  private valueEnds: Int32Array = new Int32Array(0);

  // How far the current run has been handed out.
  private orderIndex = 0;
  private orderEnd = 0;
  private valueIndex = 0;

  constructor(private readonly store: RecordStore) {
    this.radixSorter = new RadixSorter(store);
  }

  /** Sorts, and then calls `visit` for each partition that has records, to drain `nextBlock`. */
  forEachPartition(layout: RecordLayout, partitionCount: number, visit: (partition: number) => void): void {
    const ends = this.orderByPartition(partitionCount);
    const sorter = layout.compare
      ? comparatorSorter(this.store, layout.keyCodec, layout.compare)
      : this.radixSorter;
    for (const [partition, end] of ends.entries()) sorter.sort(this.order, ends[partition - 1] ?? 0, end);
    this.orderValues();
    this.orderIndex = this.valueIndex = 0;
    for (const [partition, end] of ends.entries()) {
      if (end === this.orderIndex) continue;
      this.orderEnd = end;
      this.writer.restart();
      visit(partition);
    }
  }

  /** The next piece of the current partition's run, good until the next call; empty at its end. */
  nextBlock(): Uint8Array {
    const { writer, order, valuePlaces, valueEnds, orderEnd } = this;
    const { keys, keyStarts, values } = this.store;
    let { orderIndex, valueIndex } = this;
    while (orderIndex < orderEnd && !writer.isFull) {
      const group = order[orderIndex]!;
      const keyStart = keyStarts[group]!;
      writer.startKey(keys, keyStart, keyStarts[group + 1]! - keyStart);
      const end = valueEnds[group]!;
      do {
        const place = valuePlaces[valueIndex++]!;
        writer.addValues(values, place + VALUE_LENGTH_BYTES, values.view.getInt32(place, true), 1);
      } while (valueIndex < end && !writer.isFull);
      if (valueIndex === end) orderIndex++;
    }
    this.orderIndex = orderIndex;
    this.valueIndex = valueIndex;
    return writer.take();
  }

  /** Gives the end of each partition in `order`. */
  private orderByPartition(partitionCount: number): Int32Array {
    const { groupCount, partitions } = this.store;
    this.order = withRoom(this.order, groupCount);
    const { order } = this;
    const next = new Int32Array(partitionCount);
    for (let group = 0; group < groupCount; group++) next[partitions[group]!]!++;
    for (let partition = 0, start = 0; partition < partitionCount; partition++) {
      const count = next[partition]!;
      next[partition] = start;
      start += count;
    }
    for (let group = 0; group < groupCount; group++) order[next[partitions[group]!]!++] = group;
    return next;
  }

  private orderValues(): void {
    const { groupCount, recordCount, records } = this.store;
    this.valuePlaces = withRoom(this.valuePlaces, recordCount);
    this.valueEnds = withRoom(this.valueEnds, groupCount).fill(0, 0, groupCount);
    const { order, valuePlaces, valueEnds: next } = this;
    for (let index = 0; index < 2 * recordCount; index += 2) next[records[index]!]!++;
    for (let index = 0, start = 0; index < groupCount; index++) {
      const count = next[order[index]!]!;
      next[order[index]!] = start;
      start += count;
    }
    for (let index = 0; index < 2 * recordCount; index += 2) {
      valuePlaces[next[records[index]!]!++] = records[index + 1]!;
    }
  }
}
