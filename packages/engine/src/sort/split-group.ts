import { makeComparator } from "@howdah/hadoop/jobs/job-classes";
import { preview } from "@howdah/hadoop/writables/misfit";
import type { RecordLayout } from "../task/record-layout.ts";
import type { TaskScope } from "../task/task-scope.ts";
import type { RecordStore } from "./record-store.ts";

const SAMPLED_KEYS = 500;

/** Looks among a map's first keys for two that belong in one call of `reduce`, but go to different reducers. */
export function adviseOnSplitGroup(scope: TaskScope, layout: RecordLayout, store: RecordStore): void {
  const { groupingComparator } = scope.conf.classes;
  if (groupingComparator === undefined || scope.reducers < 2) return;
  const keyOf = store.keyReader(layout.keyCodec);
  const sample = Array.from({ length: Math.min(SAMPLED_KEYS, store.groupCount) }, (_, group) => ({
    key: keyOf(group),
    partition: store.partitions[group]!,
  }));
  try {
    const grouping = makeComparator(groupingComparator, scope.conf);
    sample.sort((a, b) => layout.compare?.(a.key, b.key) ?? layout.keyType.compare(a.key, b.key));
    const index = sample.findIndex(({ key, partition }, at) => {
      const before = sample[at - 1];
      return before && before.partition !== partition && grouping(before.key, key) === 0;
    });
    if (index < 0) return;
    const details = { first: preview(sample[index - 1]!.key), second: preview(sample[index]!.key) };
    scope.environment.advise?.({ id: "group-split", details });
  } catch {
    // Hadoop would not have made these calls, so they must not fail the task.
  }
}
