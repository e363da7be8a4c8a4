import type { Program } from "@howdah/compiler/compile";
import type { FileSystem, FileTree } from "@howdah/hdfs/file-system";
import type { Crew, LentFile, Worker } from "@howdah/sandbox";
import type { RunAdvisor } from "../advice/run-advisor.ts";
import type { Variation } from "../planning/variation.ts";
import type { Faults } from "./faults.ts";
import type { RunLimits } from "./limits.ts";
import type { RunEvents } from "./run-events.ts";

/** What the parts of one run share. */
export interface Run extends Readonly<Program> {
  readonly number: number;
  readonly args: readonly string[];
  readonly fileSystem: FileSystem;
  readonly localFiles: FileTree;
  readonly limits: RunLimits;
  readonly events: RunEvents;
  /** A replay has neither. */
  readonly advisor?: RunAdvisor;
  readonly variation?: Variation | undefined;
  readonly faults?: Faults | undefined;
  readonly leaving?: AbortSignal | undefined;
  readonly crew: Crew;
  /** How many tasks may run at once. */
  readonly cores: number;
  readonly driver: Worker;
  /** Task workers between tasks. They stay warm for the run's next job. */
  readonly idleWorkers: Worker[];
  startTaskWorker(files?: readonly LentFile[]): Worker;
  /** What is left of `limits.taskLogBytes`. */
  taskLogBytes: number;
}
