import { smaller } from "../bytes/bytes.ts";
import { MAX_CHUNK_VALUES, RunWriter } from "../runs/run-writer.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { ComparatorSorter } from "./comparator-sort.ts";
import { withRoom } from "./int-arrays.ts";
import { RadixSorter } from "./radix-sort.ts";
import { type RecordStore, VALUE_LENGTH_BYTES } from "./record-store.ts";

const WARM_AHEAD = 128;
/** A value often reaches into the next cache line. */
const WARM_VALUE_BYTES = 32;

/** Puts a store's records in order of partition, key and arrival, and hands them out as runs. */
export class SortedRecords {
  private readonly radixSorter: RadixSorter;
  private readonly writer = new RunWriter();
  /** The groups, sorted. One comes more than once if a comparator calls another's key equal to its own. */
  private order: Int32Array = new Int32Array(0);
  private hasOneValue = false;
  /** The places of the records' values, sorted, unless they have one value. */
  private valuePlaces: Int32Array = new Int32Array(0);
  /** For each place in `order`, where that group's values end in `valuePlaces`. */
  private valueEnds: Int32Array = new Int32Array(0);

  // How far the current run has been handed out.
  private orderIndex = 0;
  private orderEnd = 0;
  private valueIndex = 0;
  private warmGroups = 0;
  private warmValues = 0;
  /** Keeps the loads that only warm the cache from being optimised away. */
  touched = 0;

  constructor(private readonly store: RecordStore) {
    this.radixSorter = new RadixSorter(store);
  }

  /** Sorts, and then calls `visit` for each partition that has records, to drain `nextBlock`. */
  forEachPartition(layout: RecordLayout, partitionCount: number, visit: (partition: number) => void): void {
    const ends = this.orderByPartition(partitionCount);
    const ownSorter = layout.compare && new ComparatorSorter(this.store, layout.keyCodec, layout.compare);
    for (const [partition, end] of ends.entries()) {
      // Most comparators follow the bytes for long stretches, so this first saves most of their calls.
      this.radixSorter.sort(this.order, ends[partition - 1] ?? 0, end);
      ownSorter?.sort(this.order, ends[partition - 1] ?? 0, end);
    }
    if (ownSorter?.hasTies) this.orderTiedValues(ownSorter.leaders, ends);
    else this.orderValues();
    this.orderIndex = this.valueIndex = this.warmGroups = this.warmValues = 0;
    for (const [partition, end] of ends.entries()) {
      if (end === this.orderIndex) continue;
      this.orderEnd = end;
      this.writer.restart();
      visit(partition);
    }
  }

  /**
   * The next piece of the current partition's run, good until the next call; empty at its end. Only a run
   * for a combiner may hold a repeated value once: the shuffle's size is what shows that a job needs one.
   */
  nextBlock(isForCombiner: boolean): Uint8Array {
    const { writer } = this;
    while (this.orderIndex < this.orderEnd && !writer.isFull) {
      if (this.orderIndex >= this.warmGroups) this.warmKeys();
      this.addWarmGroups(isForCombiner && this.hasOneValue);
    }
    return writer.take();
  }

  private addWarmGroups(repeatsValue: boolean): void {
    const { writer, order, valueEnds, warmGroups } = this;
    const { keys, keyStarts } = this.store;
    let index = this.orderIndex;
    while (index < warmGroups && !writer.isFull) {
      const group = order[index]!;
      const keyStart = keyStarts[group]!;
      writer.startKey(keys, keyStart, keyStarts[group + 1]! - keyStart);
      const end = valueEnds[index]!;
      this.valueIndex = repeatsValue ? this.repeatValue(end) : this.addValues(end);
      if (this.valueIndex === end) index++;
    }
    this.orderIndex = index;
  }

  // These two give how far they got towards `end`.

  private repeatValue(end: number): number {
    const { values } = this.store;
    const count = smaller(MAX_CHUNK_VALUES, end - this.valueIndex);
    this.writer.addChunk(values, VALUE_LENGTH_BYTES, values.view.getInt32(0, true), count);
    return this.valueIndex + count;
  }

  private addValues(end: number): number {
    const { writer } = this;
    const { values } = this.store;
    let index = this.valueIndex;
    do {
      const place = this.hasOneValue ? 0 : this.valuePlaceAt(index);
      index++;
      writer.addValue(values, place + VALUE_LENGTH_BYTES, values.view.getInt32(place, true));
    } while (index < end && !writer.isFull);
    return index;
  }

  private valuePlaceAt(index: number): number {
    if (index >= this.warmValues) this.warmValuesFrom(index);
    return this.valuePlaces[index]!;
  }

  // Sorted order is random order in memory. Touching the next few in a tight loop overlaps the waits.

  private warmKeys(): void {
    const { order, orderIndex } = this;
    const { keys, keyStarts } = this.store;
    const end = Math.min(this.orderEnd, orderIndex + WARM_AHEAD);
    let touched = 0;
    for (let index = orderIndex; index < end; index++) touched ^= keyStarts[order[index]!]!;
    for (let index = orderIndex; index < end; index++)
      touched ^= keys.bytes[keyStarts[order[index]!]!]! ^ keys.bytes[keyStarts[order[index]! + 1]!]!;
    this.touched = touched;
    this.warmGroups = end;
  }

  private warmValuesFrom(start: number): void {
    const { valuePlaces } = this;
    const { values, recordCount } = this.store;
    const end = Math.min(recordCount, start + WARM_AHEAD);
    let touched = 0;
    const { bytes, position } = values;
    for (let index = start; index < end; index++) {
      const place = valuePlaces[index]!;
      touched ^= bytes[place]! ^ bytes[smaller(position, place + WARM_VALUE_BYTES)]!;
    }
    this.touched = touched;
    this.warmValues = end;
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

  /** Where each group's values start, by group. Fills `valueEnds` too. */
  private valueStarts(): Int32Array {
    const { groupCount, recordCount, records } = this.store;
    this.valueEnds = withRoom(this.valueEnds, groupCount);
    // The partitions have served their purpose, and their room is needed.
    const starts = this.store.partitions.fill(0, 0, groupCount);
    countRecords(records, recordCount, starts);
    startsFromCounts(this.order, groupCount, starts, this.valueEnds);
    return starts;
  }

  private orderValues(): void {
    const { recordCount, records } = this.store;
    const next = this.valueStarts();
    // Places only grow, so if the last is the first, all records share one value.
    this.hasOneValue = records[2 * recordCount - 1] === 0;
    if (this.hasOneValue) return;
    this.valuePlaces = withRoom(this.valuePlaces, recordCount);
    placeValues(records, recordCount, next, this.valuePlaces);
  }

  /**
   * The values of equal keys stay in order of arrival, each under its own key's bytes. So the values are
   * ordered as if the keys were one, and then every record takes a place of its own in `order` and `ends`.
   */
  private orderTiedValues(leaders: Int32Array, ends: Int32Array): void {
    const { records, recordCount } = this.store;
    const groups = new Int32Array(recordCount);
    for (let record = 0; record < recordCount; record++) {
      groups[record] = records[2 * record]!;
      records[2 * record] = leaders[groups[record]!]!;
    }
    this.orderValues();
    for (const [partition, end] of ends.entries()) ends[partition] = this.valueEnds[end - 1] ?? 0;
    for (let record = 0; record < recordCount; record++) records[2 * record + 1] = groups[record]!;
    const next = this.valueStarts();
    this.order = withRoom(this.order, recordCount);
    placeValues(records, recordCount, next, this.order);
    this.valueEnds = withRoom(this.valueEnds, recordCount);
    for (let record = 0; record < recordCount; record++) this.valueEnds[record] = record + 1;
  }
}

// A loop to a function: V8 compiles a long loop while it runs, and would throw that code away at the next.

function countRecords(records: Int32Array, recordCount: number, counts: Int32Array): void {
  for (let index = 0; index < 2 * recordCount; index += 2) counts[records[index]!]!++;
}

function startsFromCounts(order: Int32Array, groupCount: number, counts: Int32Array, ends: Int32Array): void {
  for (let index = 0, start = 0; index < groupCount; index++) {
    const end = start + counts[order[index]!]!;
    counts[order[index]!] = start;
    ends[index] = start = end;
  }
}

function placeValues(records: Int32Array, recordCount: number, next: Int32Array, places: Int32Array): void {
  for (let index = 0; index < 2 * recordCount; index += 2)
    places[next[records[index]!]!++] = records[index + 1]!;
}
