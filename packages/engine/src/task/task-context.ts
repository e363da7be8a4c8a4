import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { FileNotFoundException, IllegalStateException } from "@howdah/hadoop/errors";
import { Path } from "@howdah/hadoop/fs/file-system";
import type { Counter } from "@howdah/hadoop/jobs/counters";
import { printedAs } from "@howdah/hadoop/printed-as";
import type { CacheFile, TaskContext as EngineContext, FileSplit } from "@howdah/hadoop/tasks/context";
import { resultError, type Stage } from "@howdah/hadoop/tasks/stages";
import type { RecordWriter } from "../output/record-writer.ts";
import type { TaskScope } from "./task-scope.ts";

const MAX_STATUS_CHARS = 512;
export const CONTEXT_TEXT = "[Context]";

/** All of a Context but `write`. Each destination has a subclass, so that a write is one direct call. */
export abstract class TaskContext implements EngineContext<unknown, unknown> {
  /** Whatever feeds the stage. */
  source: { readonly currentKey: unknown } | undefined = undefined;
  private split: FileSplit | undefined = undefined;

  constructor(protected readonly scope: TaskScope) {}

  abstract write(key: unknown, value: unknown): void;

  writeNamed(key: unknown, value: unknown, baseOutputPath: string): void {
    this.scope.outputs.writeNamed(key, value, baseOutputPath);
  }

  getConfiguration(): Configuration {
    return this.scope.conf;
  }

  getCounter(groupOrName: string, name?: string): Counter {
    return this.scope.counters.findCounter(groupOrName, name);
  }

  getCacheFiles(): CacheFile[] {
    return [...this.scope.environment.cacheFiles];
  }

  getCacheFile(name: string): CacheFile {
    const { cacheFiles } = this.scope.environment;
    const file = cacheFiles.find((each) => each.getName() === name);
    if (file) return file;
    const names =
      cacheFiles.map((each) => each.getName()).join(", ") || "none; add one with job.addCacheFile or -files";
    throw new FileNotFoundException(`No cache file is named ${name}. The job has: ${names}.`);
  }

  getNumReduceTasks(): number {
    return this.scope.reducers;
  }

  getInputSplit(): FileSplit {
    const { task } = this.scope;
    if (task.kind !== "map") {
      throw new IllegalStateException(
        "Only a map task has an input split. Have the mapper write the file's name.",
      );
    }
    if (!this.split) {
      const { start, length } = task.split;
      const path = new Path(task.split.path);
      this.split = printedAs(`${path}:${start}+${length}`, {
        getPath: () => path,
        getStart: () => start,
        getLength: () => length,
      });
    }
    return this.split;
  }

  getCurrentKey(): unknown {
    return this.source?.currentKey;
  }

  setStatus(message: string): void {
    this.scope.status = String(message).slice(0, MAX_STATUS_CHARS);
    this.scope.reportIfDue();
  }

  progress(): void {
    this.scope.tick();
  }
}

printedAs(CONTEXT_TEXT, TaskContext.prototype);

/** The context of a reducer, or of a mapper that has no reducers: it writes the part file. */
export class OutputContext extends TaskContext {
  recordCount = 0;
  readonly part: RecordWriter = this.scope.outputs.openPart(this.scope.api === "mapred");

  write(key: unknown, value: unknown): void {
    this.scope.outputs.check(key, value);
    this.part.write(key, value);
    this.recordCount++;
  }
}

export function runHook(stage: Stage, hook: "setup" | "cleanup", context: TaskContext): void {
  const result = stage[hook](context);
  if (result !== undefined) throw resultError(hook, result);
}
