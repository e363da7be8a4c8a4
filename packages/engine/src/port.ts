/** Reads from `position` into `target`. Gives the bytes read, which is 0 only at the end. */
export type ByteSource = (target: Uint8Array, position: number) => number;

/** Takes the bytes before it returns: the caller reuses them. */
export type ByteSink = (bytes: Uint8Array) => void;

/** All the I/O of one task attempt. Every call blocks. */
export interface TaskPort {
  /** A map task's whole file, unpacked. */
  readonly input: ByteSource;
  /** A segment is one partition's sorted records. A reduce task starts with ids 0 to n - 1. */
  readSegment(id: number): ByteSource;
  /** Ids go on from those that the task started with. */
  writeSegment(id: number, partition: number): ByteSink;
  /** `name` is relative to the job's output folder. */
  createOutput(name: string): ByteSink;
  reportProgress(fraction: number, status: string): void;
}
