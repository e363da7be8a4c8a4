import { actorOf, type User } from "@howdah/protocol/accounts";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { ApiError } from "./api-error.ts";

/** An upload sends one for each file, and a student may have 20,000. */
const REQUESTS_PER_MINUTE = 60_000;

/** Counts each user's requests and subscriptions. Addresses are not counted, since a whole room may share one. */
export class RequestRate {
  private readonly limiter: RateLimiterMemory;

  constructor(private readonly limit = REQUESTS_PER_MINUTE) {
    this.limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  }

  /** Past the limit, rejects until a minute after the first that was counted. */
  async count(user: User): Promise<void> {
    await this.limiter.consume(actorOf(user).id).catch(({ msBeforeNext }: RateLimiterRes) => {
      const details = { limit: this.limit, seconds: Math.ceil(msBeforeNext / 1000) };
      const message = `You have sent over ${details.limit} requests in a minute. Try again in ${details.seconds} s.`;
      throw new ApiError(429, "request-rate", message, details);
    });
  }
}
