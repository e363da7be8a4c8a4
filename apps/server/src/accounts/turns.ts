import pLimit, { type LimitFunction } from "p-limit";
import { tooManyRequests } from "../http/api-error.ts";

/** Twice the members of a class, all of whom may share an address. */
const MAX_WAITING = 2000;

/** A queue for each asker, so that one who sends thousands of passwords delays only their own. */
export class Turns<Asker> {
  private readonly queues = new Map<Asker, { readonly run: LimitFunction; count: number }>();

  constructor(private readonly atOnce: number) {}

  async take<Result>(asker: Asker, work: () => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(asker) ?? { run: pLimit(this.atOnce), count: 0 };
    if (queue.count >= MAX_WAITING) throw tooManyRequests();
    this.queues.set(asker, queue);
    queue.count++;
    try {
      return await queue.run(work);
    } finally {
      if (--queue.count === 0) this.queues.delete(asker);
    }
  }
}
