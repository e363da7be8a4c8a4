/** A run that uses no CPU time for this long is waiting for something else, and gives up its slot. */
const IDLE_MS = 300;
/** Every start moves every waiting run up, and telling each of them each time would cost more than the runs. */
const POSITION_INTERVAL_MS = 1000;
/** Enough for a terminal pipeline beside a run. A user's further runs wait without blocking others'. */
const MAX_RUNS_PER_USER = 8;

export interface AdmissionRequest {
  readonly user: string;
  readonly signal?: AbortSignal | undefined;
  /** Told the run's place in the queue at once and then as it changes, and never if it need not wait. */
  readonly onQueued?: ((position: number) => void) | undefined;
}

interface Waiter extends AdmissionRequest {
  position: number;
  start(): void;
}

export interface Admitted {
  /** The run has been using CPU time. */
  keepSlot(): void;
  /** The run goes on, and the next need not wait for it. */
  leaveSlot(): void;
  release(): void;
}

/** The queue in front of the sandbox: no process is started for a run until it has a slot. */
export class Admission {
  private waiting: Waiter[] = [];
  private readonly runsByUser = new Map<string, number>();
  private positionTimer: NodeJS.Timeout | undefined;

  constructor(
    private freeSlots: number,
    private readonly hasMemory: () => boolean,
    /** `crowd`: how many runs wait for a slot or for memory, rather than for their own user's other runs. */
    private readonly onAdvanced: (crowd: number) => void = () => {},
  ) {}

  get hasRoom(): boolean {
    return this.freeSlots > 0 && this.hasMemory();
  }

  /** Rejects with the signal's reason. */
  admit(request: AdmissionRequest): Promise<Admitted> {
    return new Promise((resolve, reject) => {
      const { signal } = request;
      signal?.throwIfAborted();
      const leave = (): void => {
        this.waiting = this.waiting.filter((other) => other !== waiter);
        reject(signal?.reason);
        this.advance();
      };
      const waiter: Waiter = {
        ...request,
        position: 0,
        start: () => {
          signal?.removeEventListener("abort", leave);
          resolve(this.occupy(request.user));
        },
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.waiting.push(waiter);
      this.advance();
      if (this.waiting.at(-1) === waiter) this.tell(waiter, this.waiting.length);
    });
  }

  /** Starts every run that can start. */
  advance(): void {
    let crowd = 0;
    this.waiting = this.waiting.filter((waiter) => {
      const isAllowed = (this.runsByUser.get(waiter.user) ?? 0) < MAX_RUNS_PER_USER;
      const starts = isAllowed && this.freeSlots > 0 && (this.runsByUser.size === 0 || this.hasMemory());
      if (starts) waiter.start();
      else if (isAllowed) crowd++;
      return !starts;
    });
    if (this.waiting.length > 0) {
      this.positionTimer ??= setTimeout(() => {
        this.positionTimer = undefined;
        for (const [index, waiter] of this.waiting.entries()) this.tell(waiter, index + 1);
      }, POSITION_INTERVAL_MS).unref();
    }
    this.onAdvanced(crowd);
  }

  private tell(waiter: Waiter, position: number): void {
    if (waiter.position !== position) waiter.onQueued?.(position);
    waiter.position = position;
  }

  private occupy(user: string): Admitted {
    this.freeSlots--;
    this.countRuns(user, 1);
    let holdsSlot = true;
    const leaveSlot = (): void => {
      clearTimeout(idleTimer);
      if (holdsSlot) this.freeSlots++;
      holdsSlot = false;
      this.advance();
    };
    const idleTimer = setTimeout(leaveSlot, IDLE_MS);
    return {
      keepSlot: () => void (holdsSlot && idleTimer.refresh()),
      leaveSlot,
      release: () => {
        this.countRuns(user, -1);
        leaveSlot();
      },
    };
  }

  private countRuns(user: string, change: number): void {
    const runs = (this.runsByUser.get(user) ?? 0) + change;
    if (runs > 0) this.runsByUser.set(user, runs);
    else this.runsByUser.delete(user);
  }
}
