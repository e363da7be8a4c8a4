import type { Configuration } from "@howdah/hadoop/conf/configuration";
import type { MapStage, ReduceStage } from "@howdah/hadoop/tasks/stages";
import type { RecordReader } from "../input/record-reader.ts";
import type { TaskScope } from "../task/task-scope.ts";

/** A place in the compiled program, counting from 1. */
export interface CodePlace {
  readonly line: number;
  readonly column: number;
}

/**
 * Watches one attempt by wrapping its parts. The engine asks once for each part, so an attempt
 * without an observer pays nothing per record.
 */
export interface Observer {
  /** Whether `begin` does all the work, so that the task itself is not run. */
  readonly replacesTask?: boolean;
  /** Called before any of the program's classes is used. */
  begin?(scope: TaskScope): void;
  records?(records: RecordReader): RecordReader;
  mapper?(mapper: MapStage, records: RecordReader): MapStage;
  /** In a map task this is the combiner, which is made anew for each segment. */
  reducer?(reducer: ReduceStage): ReduceStage;
  /** A segment is about to be written. */
  segment?(partition: number): void;
  /** What was seen, as JSON. Asked for when the attempt has ended, well or badly. */
  report(): unknown;
}

/** Whether the keys within one call of the task's reducer or combiner may differ. */
export function groupsUnequalKeys({ classes }: Configuration, kind: "map" | "reduce"): boolean {
  return (
    classes.sortComparator !== undefined || (kind === "reduce" && classes.groupingComparator !== undefined)
  );
}
