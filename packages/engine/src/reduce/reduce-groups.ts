import { makeStage, type ReduceStage, resultError } from "@howdah/hadoop/tasks/stages";
import { PullingStage } from "../task/pulling-stage.ts";
import { recordText } from "../task/record-text.ts";
import { runHook, type TaskContext } from "../task/task-context.ts";
import type { TaskScope } from "../task/task-scope.ts";
import type { GroupReader } from "./group-reader.ts";

/** Runs a new instance of a reducer or combiner over all groups. */
export function reduceGroups(
  reducerClass: unknown,
  groups: GroupReader,
  context: TaskContext,
  scope: TaskScope,
): void {
  if (reducerClass instanceof PullingStage) {
    reducerClass.reduce(groups, context, scope);
    return;
  }
  const stage = makeStage(reducerClass, "reduce", scope.api);
  const reducer = scope.environment.observer?.reducer?.(stage) ?? stage;
  context.source = groups;
  runHook(reducer, "setup", context);
  while (reduceSome(reducer, reducer.reduce, groups, context, scope)) scope.reportIfDue();
  runHook(reducer, "cleanup", context);
}

/** The records that Hadoop would have counted as the reducer's input by now. */
export function countedInput(reducerClass: unknown, groups: GroupReader, scope: TaskScope): number {
  if (reducerClass instanceof PullingStage) return groups.recordCount;
  const passedCount = groups.recordCount - groups.waitingCount;
  // The older API counts a value only when the reducer asks for it. The newer reads a group's first beforehand.
  if (scope.api === "mapred") return passedCount - groups.skippedCount;
  return Math.max(passedCount, groups.firstOfGroup);
}

/** False once the groups have ended. */
function reduceSome(
  reducer: ReduceStage,
  reduce: ReduceStage["reduce"],
  groups: GroupReader,
  context: TaskContext,
  scope: TaskScope,
): boolean {
  for (let left = scope.stride; left > 0; left--) {
    const values = groups.nextGroup();
    if (values === undefined) return false;
    try {
      const result = reduce.call(reducer, groups.key, values, context);
      if (result !== undefined) throw resultError("reduce", result);
    } catch (error) {
      scope.failedAt ??= { key: recordText(groups.key) };
      throw error;
    }
  }
  return true;
}
