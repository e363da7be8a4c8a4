import type { ProgramSetup } from "@howdah/jobs/testing/run-program";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { type Parts, program, READINGS, SUM } from "../programs.ts";

/** Parts of the usual program, or a whole source, and how it is run. */
export type Twin = Parts & Partial<ProgramSetup>;

export interface Mistake {
  readonly name: string;
  readonly id: Advice["id"];
  /** What both twins have. */
  readonly both?: Twin;
  readonly wrong: Twin;
  readonly right?: Twin;
}

export const shortForm = (value: string, reduce: string) => ({
  source: `export function map(offset, line, context) { const fields = line.split(","); context.write(fields[0], ${value}); }
    ${reduce}`,
});
export const SHORT_SUM = `export function reduce(key, values, context) { ${SUM} }`;
export const SECONDARY_SORT = {
  top: `const Pair = struct({ city: Text, degrees: IntWritable });
    class SameCity extends WritableComparator { compare(a, b) { return Text.compare(a.city, b.city); } }
    class ByCity extends Partitioner { getPartition(key, value, count) { return key.city.length % count; } }`,
  map: "context.write({ city, degrees: Number(degrees) }, Number(degrees));",
  reduce: "context.write(key.city, values.next());",
};
export const GROUPED =
  "job.setMapOutputKeyClass(Pair); job.setGroupingComparatorClass(SameCity); job.setNumReduceTasks(2);";

export function setupOf({ both }: Mistake, twin: Twin = {}): ProgramSetup {
  const parts = { ...both, ...twin };
  return { files: { "input/a": READINGS }, source: program(parts), ...parts };
}
