import { MAX_BODY_BYTES } from "./frames.ts";

// A worker may be started with a few files open, to spare bulk data the way through the host. It opens
// them, and gives up the permission to do so, before it is sent a program.

/** Orders name it by its place in the worker's list. */
export interface LentFile {
  readonly path: string;
  readonly access: "read" | "append";
}

export interface Stretch {
  readonly file: number;
  readonly start: number;
  readonly lengthBytes: number;
}

/** What one task finds in lent files, or puts there. The rest goes through the host. */
export interface Shortcuts {
  readonly input?: Stretch | undefined;
  /** By id. */
  readonly segments?: readonly (Stretch | null)[] | undefined;
  /** For the segments that the task writes. */
  readonly spill?: number | undefined;
  /** For the first output that it creates. */
  readonly output?: number | undefined;
}

/** Each time it has written this much, a worker waits until the host has counted the stretch before. */
export const CATCH_UP_BYTES = 8 << 20;
export const MAX_UNCOUNTED_BYTES = 2 * (CATCH_UP_BYTES + MAX_BODY_BYTES);
