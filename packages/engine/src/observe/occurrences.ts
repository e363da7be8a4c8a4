import type { Mark, TraceReport } from "./trace-report.ts";

/** Counts records by key and partition, at one point of their way. */
export class Occurrences {
  // By partition first: a reducer has one, and may count every key in turn.
  private readonly counts = new Map<number, Map<string, number>>();

  /** Gives the mark of the record that is counted. */
  next(keyId: string, partition: number): Mark {
    let byKey = this.counts.get(partition);
    if (!byKey) {
      byKey = new Map();
      this.counts.set(partition, byKey);
    }
    const occurrence = byKey.get(keyId) ?? 0;
    byKey.set(keyId, occurrence + 1);
    return { keyId, partition, occurrence };
  }

  count(keyId: string, partition: number): number {
    return this.counts.get(partition)?.get(keyId) ?? 0;
  }

  forget(keyId: string, partition: number): void {
    this.counts.get(partition)?.delete(keyId);
  }

  rows(): TraceReport["counts"] {
    return [...this.counts].flatMap(([partition, byKey]) =>
      [...byKey].map(([keyId, count]) => ({ keyId, partition, count })),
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
