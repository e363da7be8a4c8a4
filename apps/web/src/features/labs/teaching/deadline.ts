import { fromAbsolute, parseDateTime, toCalendarDateTime } from "@internationalized/date";

// A deadline is typed as a minute on the class's clock, in the form of a datetime-local field.

const REST_OF_MINUTE_MS = 59_999;

/** The field takes "27" as the year 0027, and takes years of up to six digits. */
export function hasUsableYear(text: string): boolean {
  return text === "" || /^2\d{3}-/.test(text);
}

/** Work that arrives during that minute is on time. A time that comes twice, as summer time ends, is the later. */
export function parseDeadline(text: string, timeZone: string): number | null {
  return text === "" ? null : parseDateTime(text).toDate(timeZone, "later").getTime() + REST_OF_MINUTE_MS;
}

export function deadlineText(dueAtMs: number | null, timeZone: string): string {
  return dueAtMs === null ? "" : toCalendarDateTime(fromAbsolute(dueAtMs, timeZone)).toString().slice(0, 16);
}
