import { ApiError } from "../http/api-error.ts";

export const attemptLimits = { minutes: 5, fromOneAddress: 10, fromAllAddresses: 50 } as const;
const WINDOW_MS = attemptLimits.minutes * 60_000;

/**
 * Recent tries at each account's password. No address is ever shut out as such, since a whole room may
 * share one. Only accounts that exist are counted, which bounds this table.
 */
export class Attempts {
  private readonly byUser = new Map<number, { address: string; atMs: number }[]>();

  /** Counts the try before it is judged, so that many sent at once gain nothing. */
  admit(userId: number, address: string, nowMs = Date.now()): void {
    const recent = (this.byUser.get(userId) ?? []).filter(({ atMs }) => atMs > nowMs - WINDOW_MS);
    const fromHere = recent.filter((attempt) => attempt.address === address);
    const { minutes, fromOneAddress, fromAllAddresses } = attemptLimits;
    if (fromHere.length >= fromOneAddress || recent.length >= fromAllAddresses) {
      const message = `Too many wrong passwords for this account. Wait ${minutes} minutes, or have it reset.`;
      throw new ApiError(429, "too-many-attempts", message, { minutes });
    }
    this.byUser.set(userId, [...recent, { address, atMs: nowMs }]);
  }

  forget(userId: number): void {
    this.byUser.delete(userId);
  }
}
