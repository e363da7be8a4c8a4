import type { Mark } from "@howdah/engine/observe/trace-report";
import type { JobPlan } from "../planning/plan-job.ts";
import type { MapCounts, TaskTrace } from "./reports.ts";
import { mapsInOrder } from "./traced-job.ts";

type Key = Pick<Mark, "keyId" | "partition">;

function nameOf({ keyId, partition }: Key): string {
  return `${partition} ${keyId}`;
}

export function markName(mark: Mark): string {
  return `${mark.occurrence} ${nameOf(mark)}`;
}

/** Translates between a record's mark as it leaves its map task and as it reaches its reduce task. */
export class ShuffleOrder {
  /** For each watched key, where each map's records start among the reducer's. */
  private readonly keys = new Map<string, { total: number; readonly starts: Map<number, number> }>();

  /** `maps` is by index, and must be whole. A key may have a row for each of a map's spills. */
  constructor(plan: JobPlan, maps: readonly MapCounts[]) {
    for (const { index } of mapsInOrder(plan)) {
      for (const row of maps[index]!.counts) {
        const key = this.keys.get(nameOf(row)) ?? { total: 0, starts: new Map() };
        this.keys.set(nameOf(row), key);
        if (!key.starts.has(index)) key.starts.set(index, key.total);
        key.total += row.count;
      }
    }
  }

  atReducer(map: number, mark: Mark): Mark {
    return { ...mark, occurrence: (this.keys.get(nameOf(mark))?.starts.get(map) ?? 0) + mark.occurrence };
  }

  /** Undefined unless the maps counted as many records of the key as the reducer did. */
  atMap(reduce: TaskTrace, mark: Mark): { map: number; mark: Mark } | undefined {
    const key = this.keys.get(nameOf(mark));
    if (!key || key.total !== reduce.counts.find((row) => row.keyId === mark.keyId)?.count) return undefined;
    const [map, start] = [...key.starts].findLast(([, first]) => first <= mark.occurrence)!;
    return { map, mark: { ...mark, occurrence: mark.occurrence - start } };
  }
}
