import { actorOf, type User } from "@howdah/protocol/accounts";

interface Work {
  readonly stop: AbortController;
  /** Never rejects. */
  readonly ended: Promise<unknown>;
}

/** One piece of work at a time for each user. A newer one stops the older, and starts when that has ended. */
export class LatestWork {
  private readonly active = new Map<User["id"], Work>();

  /** `replaced` makes the error with which the older one rejects. */
  constructor(private readonly replaced: () => Error) {}

  async run<Result>(
    user: User,
    signal: AbortSignal,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const { id } = actorOf(user);
    const older = this.active.get(id);
    older?.stop.abort(this.replaced());
    const stop = new AbortController();
    const result = Promise.resolve(older?.ended).then(() => {
      stop.signal.throwIfAborted();
      return work(AbortSignal.any([signal, stop.signal]));
    });
    const own = { stop, ended: result.catch(() => {}) };
    this.active.set(id, own);
    try {
      return await result;
    } catch (error) {
      throw stop.signal.reason ?? error;
    } finally {
      if (this.active.get(id) === own) this.active.delete(id);
    }
  }

  async idle(): Promise<void> {
    await Promise.all([...this.active.values()].map(({ ended }) => ended));
  }
}
