import type { Configuration } from "@howdah/hadoop/conf/configuration";
import type { Counter, CounterName } from "@howdah/hadoop/jobs/counters";
import { printedAs } from "@howdah/hadoop/printed-as";
import type { CacheFile, Context, FileSplit, TaskContext } from "@howdah/hadoop/tasks/context";
import { CONTEXT_TEXT } from "../task/task-context.ts";

/** Told of a write before the engine is. `basePath` is the name given to MultipleOutputs. */
export type WriteListener = (key: unknown, value: unknown, basePath?: string) => void;

/** The context that an observer gives the program in place of the engine's. */
export class WatchedContext implements TaskContext<unknown, unknown> {
  constructor(
    private readonly inner: Context<unknown, unknown>,
    private readonly onWrite: WriteListener,
  ) {}

  write(key: unknown, value: unknown): void {
    this.onWrite(key, value);
    this.inner.write(key, value);
  }

  writeNamed(key: unknown, value: unknown, basePath: string): void {
    this.onWrite(key, value, basePath);
    (this.inner as TaskContext<unknown, unknown>).writeNamed(key, value, basePath);
  }

  getConfiguration(): Configuration {
    return this.inner.getConfiguration();
  }

  getCounter(...name: CounterName): Counter {
    return this.inner.getCounter(...name);
  }

  getCacheFiles(): CacheFile[] {
    return this.inner.getCacheFiles();
  }

  getCacheFile(name: string): CacheFile {
    return this.inner.getCacheFile(name);
  }

  getNumReduceTasks(): number {
    return this.inner.getNumReduceTasks();
  }

  getInputSplit(): FileSplit {
    return this.inner.getInputSplit();
  }

  getCurrentKey(): unknown {
    return this.inner.getCurrentKey();
  }

  setStatus(message: string): void {
    this.inner.setStatus(message);
  }

  progress(): void {
    this.inner.progress();
  }
}

printedAs(CONTEXT_TEXT, WatchedContext.prototype);
