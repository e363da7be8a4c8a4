import type { FileReader } from "@howdah/hdfs/file-system";
import type { JobPlan } from "../planning/plan-job.ts";

export interface Program {
  readonly code: string;
  readonly sourceMap: string;
}

/** What the attempt that counted for a task did. */
export interface TaskRecord {
  readonly kind: "map" | "reduce";
  readonly index: number;
  readonly attemptNumber: number;
  readonly digest: string;
  /** Its output files, relative to the output folder, in the order in which it made them. */
  readonly files: readonly string[];
  readonly inputRecords: number;
  readonly outputRecords: number;
}

/** All that is needed to run a job's tasks again, but for the program and the files. Plain JSON. */
export interface JobRecord {
  readonly plan: Omit<JobPlan, "conf">;
  readonly args: readonly string[];
  readonly hasSucceeded: boolean;
  /** Of a job that failed, only those that had succeeded by then. */
  readonly tasks: readonly TaskRecord[];
  /** The files that were in no blob, and too large to copy. */
  readonly uncopiedPaths?: readonly string[];
}

/** A file that a job's tasks could read. */
export type ReadFile =
  /** An empty file has no blob. */
  | { readonly isLocal: false; readonly path: string; readonly blobId: number | null }
  | { readonly isLocal: boolean; readonly path: string; readonly bytes: Uint8Array };

/** Files from `-files` and those of a visit's scratch copy are not blobs, so a job keeps copies of them. */
export const MAX_COPIED_MEGABYTES = 8;

/** Called when a job has ended, while its blobs are still pinned. It must not throw. */
export type KeepJob = (job: { record: JobRecord; program: Program; files: readonly ReadFile[] }) => void;

export interface KeptJob {
  readonly record: JobRecord;
  readonly program: Program;
  /** The program's files as they were when it ran. */
  readonly entry: string;
  readonly sources: ReadonlyMap<string, string>;
  /** Undefined if the job did not keep that file. Throws ReplayError if it did, and the file is gone. */
  open(path: string, isLocal: boolean): FileReader | undefined;
}

/** Why a replay has nothing true to show. */
export class ReplayError extends Error {
  constructor(
    readonly code:
      | "replay-gone"
      | "file-not-kept"
      | "local-file-not-kept"
      | "replay-differs"
      | "replay-unreadable"
      | "too-many-maps"
      | "record-not-found",
    message: string,
    readonly details: Readonly<Record<string, string | number>> = {},
  ) {
    super(message);
  }
}
