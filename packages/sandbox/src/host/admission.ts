/** A run keeps its slot this long. Most runs of a class end sooner, and so never wait behind a long one. */
const SLOT_MS = 200;
/** Enough for a terminal pipeline beside a run. A user's further runs wait without blocking others'. */
const MAX_RUNS_PER_USER = 8;

export interface AdmissionRequest {
  readonly user: string;
  readonly signal?: AbortSignal | undefined;
  /** Called whenever the run's place in the queue changes, and never if it need not wait. */
  readonly onQueued?: ((position: number) => void) | undefined;
}

interface Waiter extends AdmissionRequest {
  position: number;
  start(): void;
}

export interface Admitted {
  release(): void;
}

/** The queue in front of the sandbox: no process is started for a run until it has a slot. */
export class Admission {
  private waiting: Waiter[] = [];
  private readonly runsByUser = new Map<string, number>();

  constructor(
    private freeSlots: number,
    private readonly hasMemory: () => boolean,
    /** `isCrowded`: a run waits for a slot or for memory, rather than for its own user's other runs. */
    private readonly onAdvanced: (isCrowded: boolean) => void = () => {},
  ) {}

  get hasRoom(): boolean {
    return this.freeSlots > 0 && this.hasMemory();
  }

  /** Rejects with the signal's reason. `onLong` is called when the run loses its slot and goes on. */
  admit(request: AdmissionRequest, onLong: () => void): Promise<Admitted> {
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
          resolve(this.occupy(request.user, onLong));
        },
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.waiting.push(waiter);
      this.advance();
    });
  }

  /** Starts every run that can start. */
  advance(): void {
    let isCrowded = false;
    this.waiting = this.waiting.filter((waiter) => {
      const isAllowed = (this.runsByUser.get(waiter.user) ?? 0) < MAX_RUNS_PER_USER;
      const starts = isAllowed && this.freeSlots > 0 && (this.runsByUser.size === 0 || this.hasMemory());
      if (starts) waiter.start();
      else isCrowded ||= isAllowed;
      return !starts;
    });
    for (const [index, waiter] of this.waiting.entries()) {
      if (waiter.position !== index + 1) waiter.onQueued?.(index + 1);
      waiter.position = index + 1;
    }
    this.onAdvanced(isCrowded);
  }

  private occupy(user: string, onLong: () => void): Admitted {
    this.freeSlots--;
    this.countRuns(user, 1);
    let holdsSlot = true;
    const leaveSlot = (): void => {
      if (holdsSlot) this.freeSlots++;
      holdsSlot = false;
      this.advance();
    };
    const timer = setTimeout(() => {
      onLong();
      leaveSlot();
    }, SLOT_MS);
    return {
      release: () => {
        clearTimeout(timer);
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
