import type { Mark, TraceReport } from "./trace-report.ts";

/** Counts records by key and partition, at one point of their way. */
export class Occurrences {
  private readonly counts = new Map<string, Map<number, number>>();

  /** Gives the mark of the record that is counted. */
  next(keyId: string, partition: number): Mark {
    let byPartition = this.counts.get(keyId);
    if (!byPartition) {
      byPartition = new Map();
      this.counts.set(keyId, byPartition);
    }
    const occurrence = byPartition.get(partition) ?? 0;
    byPartition.set(partition, occurrence + 1);
    return { keyId, partition, occurrence };
  }

  count(keyId: string, partition: number): number {
    return this.counts.get(keyId)?.get(partition) ?? 0;
  }

  forget(keyId: string): void {
    this.counts.delete(keyId);
  }

  rows(): TraceReport["counts"] {
    return [...this.counts].flatMap(([keyId, byPartition]) =>
      [...byPartition].map(([partition, count]) => ({ keyId, partition, count })),
    );
  }
}

/** Things by the mark of their record. */
export class ByMark<Item> {
  // By occurrence first: that number rules out nearly every record at the cost of one look-up.
  private readonly items = new Map<number, Map<string, Item>>();

  set({ keyId, partition, occurrence }: Mark, item: Item): void {
    this.items.set(occurrence, (this.items.get(occurrence) ?? new Map()).set(`${partition} ${keyId}`, item));
  }

  get({ keyId, partition, occurrence }: Mark): Item | undefined {
    return this.items.get(occurrence)?.get(`${partition} ${keyId}`);
  }
}
