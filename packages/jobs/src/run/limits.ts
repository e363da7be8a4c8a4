/** What one run may use. A job's settings cannot raise any of it. */
export interface RunLimits {
  /** Of all the run's processes together. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly jobs: number;
  /** For maps and for reduces, each. */
  readonly tasksPerJob: number;
  /** What `main` may print. More ends the run, since it may be the program's result. */
  readonly driverLogBytes: number;
  /** What one attempt, and all attempts, may print. More is left out, with a notice. */
  readonly attemptLogBytes: number;
  readonly taskLogBytes: number;
  /** A job's map output on disk. */
  readonly shuffleBytes: number;
  /** How much of it stays in the host's memory instead. */
  readonly shuffleMemoryBytes: number;
  /** Map output leaves this much of the disk free, so that one job cannot stop everyone's saves. */
  readonly freeDiskBytes: number;
  /** From this much input on, lending a job's files to its workers saves more than starting those costs. */
  readonly lendingBytes: number;
}

export const DEFAULT_LIMITS: RunLimits = {
  cpuSeconds: 3600,
  wallSeconds: 4 * 3600,
  jobs: 1000,
  tasksPerJob: 100_000,
  driverLogBytes: 16 * 2 ** 20,
  attemptLogBytes: 2 ** 20,
  taskLogBytes: 8 * 2 ** 20,
  shuffleBytes: 32 * 2 ** 30,
  shuffleMemoryBytes: 8 * 2 ** 20,
  freeDiskBytes: 512 * 2 ** 20,
  lendingBytes: 32 * 2 ** 20,
};
