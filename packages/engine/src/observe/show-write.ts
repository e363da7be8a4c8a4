import { mapKeyType, mapValueType } from "@howdah/hadoop/jobs/job-classes";
import { preview } from "@howdah/hadoop/writables/misfit";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import type { TaskScope } from "../task/task-scope.ts";
import { show } from "./call-log.ts";
import type { Pair } from "./trace-report.ts";

/** An empty key is a common mistake, and must not pass for a NullWritable, which prints as nothing. */
export function showKey(type: KnownWritable, key: unknown): string {
  return key === "" ? '""' : showEvenMisfit(type, key);
}

function showEvenMisfit(type: KnownWritable, value: unknown): string {
  return type.fits(value) ? show(type, value) : preview(value);
}

/** A record that the program writes, even one that the engine is about to refuse. */
export function showWrite(scope: TaskScope, key: unknown, value: unknown, basePath?: string): Pair {
  const { task, reducers, conf, outputs } = scope;
  const isShuffled = task.kind === "map" && reducers > 0 && basePath === undefined;
  const types = isShuffled ? { key: mapKeyType(conf), value: mapValueType(conf) } : outputs.types;
  return { key: showKey(types.key, key), value: showEvenMisfit(types.value, value) };
}
