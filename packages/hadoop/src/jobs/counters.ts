import { ArithmeticException, LimitExceededException } from "../errors.ts";
import { printedAs } from "../printed-as.ts";
import { preview } from "../writables/misfit.ts";

/** A named whole number that tasks add to. */
export interface Counter {
  getName(): string;
  /** In a task, this task's own count; from `job.getCounters()`, the job's total. */
  getValue(): number;
  /** Adds `amount`. A fraction is an error. */
  increment(amount: number): void;
}

/** A name alone, such as a string enum's member, is a TaskCounter or in the group "Counters". */
export type CounterName = [name: string] | [group: string, name: string];

/** A finished job's counters. */
export interface Counters {
  /** One that no task touched is 0. */
  findCounter(...name: CounterName): Counter;
  /** A group's counters, in name order. */
  getGroup(group: string): Counter[];
}

/** The counters that Hadoop keeps for every job: `findCounter(TaskCounter.MAP_INPUT_RECORDS)`. */
export const TaskCounter = {
  MAP_INPUT_RECORDS: "MAP_INPUT_RECORDS",
  MAP_OUTPUT_RECORDS: "MAP_OUTPUT_RECORDS",
  MAP_OUTPUT_BYTES: "MAP_OUTPUT_BYTES",
  COMBINE_INPUT_RECORDS: "COMBINE_INPUT_RECORDS",
  COMBINE_OUTPUT_RECORDS: "COMBINE_OUTPUT_RECORDS",
  REDUCE_INPUT_GROUPS: "REDUCE_INPUT_GROUPS",
  REDUCE_SHUFFLE_BYTES: "REDUCE_SHUFFLE_BYTES",
  REDUCE_INPUT_RECORDS: "REDUCE_INPUT_RECORDS",
  REDUCE_OUTPUT_RECORDS: "REDUCE_OUTPUT_RECORDS",
} as const;

/** @internal */
export const TASK_COUNTER_GROUP = "org.apache.hadoop.mapreduce.TaskCounter";
/** Hadoop 0.20's name for that group, which books use and Hadoop still knows. */
const OLDER_TASK_COUNTER_GROUP = "org.apache.hadoop.mapred.Task$Counter";
/**
 * Hadoop's mapreduce.job.counters.max, which is here left to the program's own counters.
 * @internal
 */
export const MAX_PROGRAM_COUNTERS = 120;

/** @internal */
export type CounterRow = readonly [group: string, name: string, value: number];

function currentGroup(group: string): string {
  return group === OLDER_TASK_COUNTER_GROUP ? TASK_COUNTER_GROUP : group;
}

function notAName(part: unknown): Error {
  // A numeric enum's member is a number, whose name is gone at run time.
  const cure =
    typeof part === "number"
      ? ` Give an enum's members text values: enum Quality { MISSING = "MISSING" }.`
      : "";
  return new TypeError(`A counter's group and name must be strings, but one is ${preview(part)}.${cure}`);
}

class Tally implements Counter {
  /** What the engine has counted, on top of `value`. */
  source: (() => number) | undefined = undefined;
  private value = 0;

  constructor(private readonly name: string) {}

  getName(): string {
    return this.name;
  }

  getValue(): number {
    return this.value + (this.source?.() ?? 0);
  }

  increment(amount: number): void {
    if (!Number.isSafeInteger(amount)) {
      if (typeof amount !== "number")
        throw new TypeError(
          `Counter ${this.name} needs a number to add, such as 1, but got ${preview(amount)}.`,
        );
      throw new ArithmeticException(
        `Counter ${this.name} counts in whole numbers, but was given ${amount}. Scale a fraction up and round it.`,
      ).diagnosed("number-out-of-range", { type: "Counter", value: String(amount) });
    }
    this.value += amount;
  }
}

// Java prints an address. This is the line of a job's report.
printedAs(function (): string {
  return `${this.getName()}=${this.getValue()}`;
}, Tally.prototype);

/** @internal */
export class CounterSet implements Counters {
  readonly #groups = new Map<string, Map<string, Tally>>();
  #programCounters = 0;

  constructor(private readonly maxProgramCounters = Number.POSITIVE_INFINITY) {}

  findCounter(first: string, second?: string): Counter {
    if (second !== undefined) return this.#groups.get(first)?.get(second) ?? this.#add(first, second);
    return this.findCounter(Object.hasOwn(TaskCounter, first) ? TASK_COUNTER_GROUP : "Counters", first);
  }

  /** Makes one of Hadoop's counters show a count that the engine keeps, at any time and at no cost per record. */
  follow(name: keyof typeof TaskCounter, source: () => number): void {
    (this.findCounter(name) as Tally).source = source;
  }

  getGroup(group: string): Counter[] {
    const counters = [...(this.#groups.get(currentGroup(group))?.values() ?? [])];
    return counters.sort((a, b) => (a.getName() < b.getName() ? -1 : 1));
  }

  addRows(rows: readonly CounterRow[]): this {
    for (const [group, name, value] of rows) this.findCounter(group, name).increment(value);
    return this;
  }

  rows(): CounterRow[] {
    return [...this.#groups.keys()].flatMap((group) =>
      this.getGroup(group).map((counter): CounterRow => [group, counter.getName(), counter.getValue()]),
    );
  }

  #add(group: string, name: string): Counter {
    for (const part of [group, name]) if (typeof part !== "string") throw notAName(part);
    if (group !== currentGroup(group)) return this.findCounter(currentGroup(group), name);
    const isHadoops = group === TASK_COUNTER_GROUP && Object.hasOwn(TaskCounter, name);
    if (!isHadoops && ++this.#programCounters > this.maxProgramCounters) {
      throw new LimitExceededException(
        `Too many counters: ${this.#programCounters} max=${this.maxProgramCounters}. To count something for each key, write it as output.`,
      );
    }
    const counter = new Tally(name);
    this.#groups.set(group, (this.#groups.get(group) ?? new Map<string, Tally>()).set(name, counter));
    return counter;
  }
}

printedAs(function (): string {
  return `Counters: ${this.rows()
    .map(([group, name, value]) => `${group}.${name}=${value}`)
    .join(", ")}`;
}, CounterSet.prototype);
