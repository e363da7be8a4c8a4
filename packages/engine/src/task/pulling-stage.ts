import type { RecordReader } from "../input/record-reader.ts";
import type { GroupReader } from "../reduce/group-reader.ts";
import type { TaskContext } from "./task-context.ts";
import type { TaskScope } from "./task-scope.ts";

/** Stands where a job has a class, but takes its own input instead of being called: Streaming's commands. */
export abstract class PullingStage {
  /** Gives the number of records that it read. */
  abstract map(records: RecordReader, context: TaskContext, scope: TaskScope, path: string): number;
  abstract reduce(groups: GroupReader, context: TaskContext, scope: TaskScope): void;
}
