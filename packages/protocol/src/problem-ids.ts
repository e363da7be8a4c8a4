// Apart from the schemas, so that `howdah run` can check an id without loading them.

/** Stable: interfaces explain a problem, in their own language, by its id and its `details`. */
export const problemIds = [
  "compile-error",
  /** The file exports neither `main` nor `map`. */
  "no-entry-point",
  /** An error of the program's own, or of JavaScript's. */
  "program-error",
  /** details: path */
  "output-exists",
  /** details: path */
  "input-missing",
  /** details: path */
  "input-is-folder",
  /** details: path, offset */
  "input-not-utf8",
  /** details: path */
  "input-corrupt",
  /** details: path, where known */
  "file-system-error",
  /** details: path, where known */
  "disk-full",
  /** details: location, role, host, fault */
  "cluster-error",
  "invalid-job",
  /** details: name */
  "class-not-top-level",
  /** details: role (key or value), expected, received */
  "type-mismatch",
  /** details: type, value */
  "number-out-of-range",
  /** details: partition, reducers */
  "illegal-partition",
  "values-read-twice",
  /** details: method */
  "async-method",
  /** details: method */
  "method-returns-value",
  /** details: method, className */
  "method-missing",
  "old-api-parameters",
  "combiner-changed-key",
  /** A Streaming command ended with an exit code other than 0. details: command, code */
  "command-failed",
  /** details: seconds */
  "no-progress",
  /** details: seconds */
  "time-limit",
  /** details: minutes */
  "cpu-quota",
  /** details: megabytes */
  "memory-limit",
  /** details: megabytes */
  "log-limit",
  /** details: megabytes */
  "output-limit",
  /** details: attempts */
  "worker-died",
  /** A real cluster, or the way to it, is at fault. */
  "cluster-failed",
  "server-stopped",
  /** Its job went on, on a cluster, and has made its output. */
  "main-cut-short",
  "internal-error",
] as const;
