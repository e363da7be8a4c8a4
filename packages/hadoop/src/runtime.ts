import { IllegalStateException } from "./errors.ts";
import type { CounterRow } from "./jobs/counters.ts";
import type { InputDescription, JobDescription } from "./jobs/job-description.ts";
import type { CacheFile } from "./tasks/context.ts";
import type { Writable } from "./writables/writable.ts";

export interface StatusRow {
  readonly path: string;
  readonly isDirectory: boolean;
  readonly lengthBytes: number;
  readonly modifiedAtMs: number;
}

export interface JobOutcome {
  readonly jobId: string;
  readonly succeeded: boolean;
  readonly counters: readonly CounterRow[];
}

export interface CopyRequest {
  readonly direction: "fromLocal" | "toLocal";
  readonly from: string;
  readonly to: string;
  readonly deleteSource: boolean;
}

/** HDFS as a program reaches it. Paths may be relative. */
export interface RuntimeFiles {
  stat(path: string): StatusRow | undefined;
  list(path: string): StatusRow[];
  glob(pattern: string): StatusRow[];
  mkdirs(path: string): void;
  delete(path: string, recursive: boolean): boolean;
  rename(from: string, to: string): boolean;
  copy(request: CopyRequest): void;
  readLines(path: string): Iterable<string>;
  readText(path: string): string;
  writeText(path: string, text: string, overwrite: boolean): void;
  readSequenceFile<K, V>(path: string, key: Writable<K>, value: Writable<V>): Iterable<[K, V]>;
  writeSequenceFile<K, V>(
    path: string,
    key: Writable<K>,
    value: Writable<V>,
    records: Iterable<[K, V]>,
  ): void;
}

/** What the API needs from whatever runs the program. */
export interface Runtime {
  /** The `-D` settings, which every new Configuration starts with. */
  readonly settings: Readonly<Record<string, string>>;
  readonly homeDirectory: string;
  readonly files: RuntimeFiles;
  /** The id under which every task finds the same top-level value. */
  idOf(value: unknown): string | undefined;
  runJob(job: JobDescription, verbose: boolean): JobOutcome;
  /** The keys of each split of the input, for sampling. */
  inputKeys(inputs: readonly InputDescription[], configuration: Record<string, string>): Iterable<unknown>[];
  /** Empty outside a task. */
  cacheFiles(): CacheFile[];
  exit(code: number): never;
}

let current: Runtime | undefined;

export function setRuntime(next: Runtime): void {
  current = next;
}

export function runtime(): Runtime {
  if (!current) throw new IllegalStateException('Start the program with "Run on Hadoop" or `howdah run`.');
  return current;
}

export function commandLineSettings(): Readonly<Record<string, string>> {
  return current?.settings ?? {};
}
