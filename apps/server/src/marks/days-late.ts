const DAY_MS = 86_400_000;

/** Making one takes far longer than using it. */
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** How far the zone's clock is ahead of UTC. */
function offsetMsAt(epochMs: number, timeZone: string): number {
  if (!offsetFormats.has(timeZone))
    offsetFormats.set(timeZone, new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }));
  const text = offsetFormats.get(timeZone)!.format(epochMs);
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Part of a day counts as a day. The 25 hours in which summer time ends are one day, and none is under 24. */
export function daysLateOf(submittedAtMs: number, dueAtMs: number | null, timeZone: string): number {
  if (dueAtMs === null || submittedAtMs <= dueAtMs) return 0;
  const repeatedMs = Math.max(0, offsetMsAt(dueAtMs, timeZone) - offsetMsAt(submittedAtMs, timeZone));
  return Math.max(1, Math.ceil((submittedAtMs - dueAtMs - repeatedMs) / DAY_MS));
}
