import { type CounterRow, TASK_COUNTER_GROUP, TaskCounter } from "@howdah/hadoop/jobs/counters";
import type { Counters } from "@howdah/protocol/run-event";

const TASK_COUNTER_ORDER: readonly string[] = Object.keys(TaskCounter);

/** MAP_INPUT_RECORDS is shown as "Map input records". */
function displayName(name: string): string {
  return name.charAt(0) + name.slice(1).toLowerCase().replaceAll("_", " ");
}

/** Counters under the names, and in the order, in which Hadoop prints them. */
export function counterReport(rows: readonly CounterRow[]): Counters {
  const hadoops = rows
    .filter(([group]) => group === TASK_COUNTER_GROUP)
    .sort((a, b) => TASK_COUNTER_ORDER.indexOf(a[1]) - TASK_COUNTER_ORDER.indexOf(b[1]))
    .map(([, name, value]): CounterRow => ["Map-Reduce Framework", displayName(name), value]);
  const programs = rows
    .filter(([group]) => group !== TASK_COUNTER_GROUP)
    .sort((a, b) => Number(a[0] > b[0]) - Number(a[0] < b[0]));
  const groups = new Map<string, [string, number][]>();
  for (const [group, name, value] of [...hadoops, ...programs]) {
    groups.set(group, [...(groups.get(group) ?? []), [name, value]]);
  }
  return Object.fromEntries([...groups].map(([group, entries]) => [group, Object.fromEntries(entries)]));
}
