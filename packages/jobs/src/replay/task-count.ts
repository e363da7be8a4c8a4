import { type CounterRow, TASK_COUNTER_GROUP, type TaskCounter } from "@howdah/hadoop/jobs/counters";

export function taskCount(counters: readonly CounterRow[], name: keyof typeof TaskCounter): number {
  return counters.find((row) => row[0] === TASK_COUNTER_GROUP && row[1] === name)?.[2] ?? 0;
}

export function inputRecordCount(counters: readonly CounterRow[], kind: "map" | "reduce"): number {
  return taskCount(counters, kind === "map" ? "MAP_INPUT_RECORDS" : "REDUCE_INPUT_RECORDS");
}
