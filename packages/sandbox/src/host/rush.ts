/** Enough for a class of a hundred to pass. */
const PAUSE_MS = 5000;
/** So that long runs still end on a host that is always behind. */
const RESPITE_MS = 2000;

/**
 * The time from when many runs wait until none does, as when a class presses Run together. Long runs are
 * paused for most of it: a low priority alone would leave them the host's own thread, and its memory.
 */
export class Rush {
  private startedAtMs: number | undefined;

  constructor(private readonly leastCrowd: number) {}

  /** `crowd` is how many runs wait now. */
  pausesLongRuns(crowd: number, nowMs = performance.now()): boolean {
    if (crowd === 0) this.startedAtMs = undefined;
    else if (crowd >= this.leastCrowd) this.startedAtMs ??= nowMs;
    return this.startedAtMs !== undefined && (nowMs - this.startedAtMs) % (PAUSE_MS + RESPITE_MS) < PAUSE_MS;
  }
}
