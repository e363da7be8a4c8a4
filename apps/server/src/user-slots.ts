import { actorOf, type User } from "@howdah/protocol/accounts";
import { tooManyRequests } from "./http/api-error.ts";

/** Limits how many long pieces of work of one kind each user has under way. */
export class UserSlots {
  private readonly busy = new Map<User["id"], number>();

  constructor(
    private readonly slotsPerUser: number,
    private readonly refusal: () => Error = tooManyRequests,
  ) {}

  async run<T>(user: User, work: () => Promise<T>): Promise<T> {
    const { id } = actorOf(user);
    const count = this.busy.get(id) ?? 0;
    if (count >= this.slotsPerUser) throw this.refusal();
    this.busy.set(id, count + 1);
    try {
      return await work();
    } finally {
      this.busy.set(id, this.busy.get(id)! - 1);
    }
  }
}
