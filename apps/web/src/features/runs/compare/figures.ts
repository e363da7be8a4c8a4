import { countersOf, type JobView, reducerLoads } from "../state/job-view.ts";

export type Pair<Value> = readonly [left: Value, right: Value];

export function both<Value, Result>([left, right]: Pair<Value>, of: (value: Value) => Result): Pair<Result> {
  return [of(left), of(right)];
}

/** The values of two records by name, in the left one's order and then the right one's. */
export function byName<Value>(
  records: Pair<Readonly<Record<string, Value>> | undefined>,
): { name: string; values: Pair<Value | undefined> }[] {
  // Maps, because a program chooses these names and may choose `constructor`.
  const maps = both(records, (record) => new Map(Object.entries(record ?? {})));
  const names = new Set(maps.flatMap((map) => [...map.keys()]));
  return [...names].map((name) => ({ name, values: both(maps, (map) => map.get(name)) }));
}

export function frameworkCounter(job: JobView, name: string): number | undefined {
  return countersOf(job)["Map-Reduce Framework"]?.[name];
}

/** The busiest reducer's records, as a multiple of the average. Undefined until all have reported some. */
export function skewOf(job: JobView): number | undefined {
  const records = reducerLoads(job).map(({ inputRecords }) => inputRecords);
  const total = records.reduce((sum, count) => sum + count, 0);
  if (total === 0 || records.length < job.reduces) return undefined;
  return (records.reduce((most, count) => Math.max(most, count)) * records.length) / total;
}

/** From left to right, as a fraction of the left. */
export function relativeChange([left, right]: Pair<number | undefined>): number | undefined {
  return left && right !== undefined ? (right - left) / Math.abs(left) : undefined;
}
